import { createStrategy, type Level } from '../bots/levels.js';
import { MutableMatch } from '../dealer/mutable-match.js';
import type { Match, MatchOptions } from '../dealer/match.js';
import { DEFAULT_NAMES, seatPlayers } from '../dealer/seating.js';
import type { GameEvent } from '../game/events.js';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../game/rules/catalogue.js';
import type { WithOwnRuleNames } from '../game/rules/rule-set.js';
import { scoreAt } from '../game/position-queries.js';
import { quote } from '../log/log-error.js';
import type { Uno } from '../uno.js';
import { createStrategyDriver, ContestantDriver, type BotDriver } from './bot-driver.js';
import type { Contestant } from './contestant.js';
import { Standings, type ArenaReport } from './standings.js';
import { playRound } from './play-round.js';
import { createRandomStream } from './random-streams.js';

const MAX_ROUNDS = 1_000_000_000;
const [DEALS, BOTS] = [0, 1];

/** How the arena plays, and who is told of it. */
export interface ArenaOptions<Own extends string = never> extends WithOwnRuleNames<
  Omit<MatchOptions, 'points'>,
  Own
> {
  /** A whole number from 0 to 4,294,967,295. It gives the same deals to any bots. */
  readonly seed: number;
  /** From 1 to a thousand million; 1,000 if left out. */
  readonly rounds?: number;
  /** From `createUno`, for rules of one's own. */
  readonly uno?: Uno<Own>;
  /** Told of each round that has ended, counting from 1. The arena waits for it. */
  onRound?(round: number): void | Promise<void>;
  /** Given each round's log, which is made only for this. The arena waits for it. */
  onLog?(round: number, log: string): void | Promise<void>;
}

function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(
    `${name} must be a whole number from ${least} to ${most.toLocaleString('en')}`,
  );
}

const rotated = <T>(items: readonly T[], by: number): T[] => [
  ...items.slice(by),
  ...items.slice(0, by),
];

function seated(names: readonly string[], options: MatchOptions, catalogue: Catalogue): Match {
  const match = seatPlayers(names, options, catalogue);
  if (!match.ok) throw new RangeError(match.refusal.message);
  return match.value;
}

/**
 * Plays single rounds between 2 to 10 bots, each deal once from each rotation of the seats. No bot
 * is played for. Throws a RangeError for an option out of range, and a RuleError if the rules fail
 * or leave no way on.
 */
export async function runArena<Own extends string = never>(
  bots: readonly (Level | Contestant)[],
  options: ArenaOptions<Own>,
): Promise<ArenaReport> {
  const { seed, rounds = 1000, uno, onRound, onLog } = options;
  const { length } = bots;
  checkWhole('the number of bots', length, 2, DEFAULT_NAMES.length);
  checkWhole('seed', seed, 0, 2 ** 32 - 1);
  checkWhole('rounds', rounds, 1, MAX_ROUNDS);

  const catalogue = uno?.catalogue ?? BUILT_IN_CATALOGUE;
  const players = DEFAULT_NAMES.slice(0, length);
  const entrants = bots.map((bot, i): BotDriver =>
    typeof bot === 'string'
      ? createStrategyDriver(createStrategy(bot, createRandomStream(seed, BOTS, i)))
      : new ContestantDriver(bot),
  );
  const rotations = bots.map((_, by) => ({
    match: seated(rotated(players, by), options as MatchOptions, catalogue),
    entrants: rotated(entrants, by),
  }));
  const rules = catalogue.rulebookOf(rotations[0]!.match.table.rules);
  const hasGuests = entrants.some((entrant) => entrant.follow);
  const names = bots.map((bot) => (typeof bot === 'string' ? bot : bot.name));
  const legend = names.map((name, i) => `# ${players[i]} is ${quote(name)}`);
  const standings = new Standings(names, players);

  for (let round = 0; round < rounds && !standings.isGivenUp; round++) {
    const by = round % length;
    const rotation = rotations[by]!;
    const lines: string[] | undefined = onLog && [];
    const events: GameEvent[] | undefined = hasGuests ? [] : undefined;
    if (events) for (const entrant of entrants) entrant.follow?.(events);
    const deal = createRandomStream(seed, DEALS, Math.floor(round / length));
    const dealing = new MutableMatch(rotation.match, rules, deal, { lines, events });
    dealing.openRound();

    const lost = await playRound(dealing, rotation.entrants);
    const { winner } = dealing.table;
    if (lost) standings.forfeited((lost.seat + by) % length, lost.forfeit);
    else if (winner === null) standings.leftUnfinished();
    else standings.won((winner + by) % length, scoreAt(dealing.table, winner));

    if (onLog) await onLog(round + 1, `${[...legend, ...lines!].join('\n')}\n`);
    if (onRound) await onRound(round + 1);
  }
  return standings.report(seed);
}
