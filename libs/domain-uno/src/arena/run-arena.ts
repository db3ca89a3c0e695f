import { createStrategy, type Level } from '../bots/levels.js';
import type { Match, MatchOptions } from '../dealer/match.js';
import { MutableMatch } from '../dealer/mutable-match.js';
import { DEFAULT_NAMES, seatPlayers } from '../dealer/seating.js';
import type { GameEvent } from '../game/events.js';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../game/rules/catalogue.js';
import type { WithOwnRuleNames } from '../game/rules/rule-set.js';
import { quote } from '../log/log-error.js';
import type { Uno } from '../uno.js';
import { createStrategyDriver, type BotDriver } from './bot-driver.js';
import { ContestantDriver } from './contestant-driver.js';
import type { Contestant } from './contestant.js';
import { playRound, type RoundResult, type StopSignal } from './play-round.js';
import { createRandomStream } from './random-streams.js';
import { Standings, type ArenaReport } from './standings.js';

const MAX_SEED = 2 ** 32 - 1;
const MAX_ROUNDS = 1_000_000_000;

/** The options of a match, and those of the arena itself. */
export interface ArenaOptions<Own extends string = never> extends WithOwnRuleNames<
  Omit<MatchOptions, 'points'>,
  Own
> {
  /** A whole number from 0 to 4,294,967,295. A seed gives the same deals to any bots. */
  readonly seed: number;
  /** How many rounds to play, from 1 to 1,000,000,000. The default is 1,000. */
  readonly rounds?: number;
  /** The result of `createUno`. Pass it to play with your own rules. */
  readonly uno?: Uno<Own>;
  /**
   * An `AbortSignal` that interrupts the run. The arena waits for an answer that it has already
   * asked for, leaves that round out, and reports the rounds before it.
   */
  readonly signal?: { readonly aborted: boolean };
  /** Called after each round, with its number from 1. The arena waits for it to finish. */
  onRound?(round: number): void | Promise<void>;
  /** Called with the log of each round. The arena waits for it. Without it, no logs are made. */
  onLog?(round: number, log: string): void | Promise<void>;
}

/** One arrangement of the bots around the table. Its two lists are in the order of the seats. */
interface Rotation {
  /** The match before its first deal. Each round is played on a copy of it. */
  readonly match: Match;
  readonly drivers: readonly BotDriver[];
  readonly botIndexes: readonly number[];
}

/**
 * Plays single rounds between 2 to 10 bots. To reduce the effect of luck, each deal is played once
 * with each rotation of the seats. A bot that gives no legal action forfeits the round: the arena
 * never chooses an action for it.
 *
 * Throws a RangeError if an option is out of range. Throws a RuleError if a rule fails, or if the
 * rules make it impossible to go on.
 */
export async function runArena<Own extends string = never>(
  bots: readonly (Level | Contestant)[],
  options: ArenaOptions<Own>,
): Promise<ArenaReport> {
  const { seed, rounds = 1000, uno, signal, onRound, onLog } = options;
  assertWholeNumber('the number of bots', bots.length, 2, DEFAULT_NAMES.length);
  assertWholeNumber('seed', seed, 0, MAX_SEED);
  assertWholeNumber('rounds', rounds, 1, MAX_ROUNDS);

  const catalogue = uno?.catalogue ?? BUILT_IN_CATALOGUE;
  const drivers = bots.map((bot, botIndex) => createDriver(bot, botIndex, seed));
  const rotations = createRotations(drivers, options as MatchOptions, catalogue);
  const rules = catalogue.rulebookOf(rotations[0]!.match.table.rules);
  const needsEvents = drivers.some((driver) => driver.startRound);
  const names = bots.map((bot, botIndex) => ({
    bot: typeof bot === 'string' ? bot : bot.name,
    player: DEFAULT_NAMES[botIndex]!,
  }));
  const logHeader = names.map(({ bot, player }) => `# ${player} is ${quote(bot)}`);
  const standings = new Standings(names);

  for (let round = 0; round < rounds && !standings.hasTooManyForfeits; round++) {
    const rotation = rotations[round % rotations.length]!;
    const dealIndex = Math.floor(round / rotations.length);
    const random = createRandomStream(seed, 'deal', dealIndex);
    const lines = onLog ? [...logHeader] : undefined;
    const events = needsEvents ? startRecordingEvents(drivers) : undefined;
    const match = new MutableMatch(rotation.match, rules, random, { lines, events });
    match.openRound();

    const result = await playUnlessAborted(match, rotation.drivers, signal);
    if (!result) return { ...standings.toReport(seed), interrupted: true };
    standings.addRound(result, rotation.botIndexes);
    if (onLog && lines) await onLog(round + 1, `${lines.join('\n')}\n`);
    if (onRound) await onRound(round + 1);
  }
  return standings.toReport(seed);
}

/** Returns undefined if the signal is aborted before the round is over. */
async function playUnlessAborted(
  match: MutableMatch,
  drivers: readonly BotDriver[],
  signal: StopSignal | undefined,
): Promise<RoundResult | undefined> {
  if (signal?.aborted) return undefined;
  try {
    const result = await playRound(match, drivers, signal);
    return signal?.aborted ? undefined : result;
  } catch (error) {
    // Whoever interrupts a run may also close its bots. A bot that fails then is not at fault.
    if (signal?.aborted) return undefined;
    throw error;
  }
}

function assertWholeNumber(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max.toLocaleString('en')}`);
}

function createDriver(bot: Level | Contestant, botIndex: number, seed: number): BotDriver {
  if (typeof bot !== 'string') return new ContestantDriver(bot);
  const random = createRandomStream(seed, 'bot', botIndex);
  return createStrategyDriver(createStrategy(bot, random));
}

/** Each bot has the first seat in one rotation. A bot keeps its player's name in all of them. */
function createRotations(
  drivers: readonly BotDriver[],
  options: MatchOptions,
  catalogue: Catalogue,
): Rotation[] {
  return drivers.map((_, firstBot) => {
    const botIndexes = drivers.map((_, seat) => (firstBot + seat) % drivers.length);
    const players = botIndexes.map((botIndex) => DEFAULT_NAMES[botIndex]!);
    const seated = seatPlayers(players, options, catalogue);
    if (!seated.ok) throw new RangeError(seated.refusal.message);
    return {
      match: seated.value,
      drivers: botIndexes.map((botIndex) => drivers[botIndex]!),
      botIndexes,
    };
  });
}

/** Creates the list for the events of a new round, and shares it with the drivers. */
function startRecordingEvents(drivers: readonly BotDriver[]): GameEvent[] {
  const events: GameEvent[] = [];
  for (const driver of drivers) driver.startRound?.(events);
  return events;
}
