// One game with its own deck and players, since released seeds fix how they use random numbers.
import { deadEndError } from '../dealer/dead-end.js';
import { MAX_ROUND_LINES } from '../dealer/next-bot-action.js';
import type { Random } from '../dealer/random.js';
import { DEFAULT_NAMES } from '../dealer/seating.js';
import { formatAction, type Action } from '../game/action.js';
import { formatCard, HAND_SIZE, type Card } from '../game/card.js';
import { Core } from '../game/core.js';
import { nameAt, seatAfter } from '../game/position-queries.js';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../game/rules/catalogue.js';
import { DECK_RULES, type RuleSet } from '../game/rules/rule-set.js';
import { undealtPosition } from '../game/undealt-position.js';
import { Deck } from './deck.js';
import { chooseMistake, chooseMove, chooseSwap } from './player-choices.js';

/** Far more than any of our rules need, and few enough to give up on others in a moment. */
const MAX_DEALS = 2000;

/** What game to simulate. The same options and the same random numbers give the same game. */
export interface SimulationOptions {
  readonly random: Random;
  /** From 2 to 10; 4 if left out. */
  readonly players?: number;
  readonly rules?: RuleSet;
  /** From 0 to 1: the chance of an illegal move before each legal one. */
  readonly mistakes?: number;
  /** @internal */
  readonly catalogue?: Catalogue;
}

/** A simulated game, played to a win. */
export interface Simulation {
  readonly log: string;
  /** The lines of the log that hold the illegal moves. */
  readonly mistakeLines: readonly number[];
  /** The cards that each player holds at the end. The colour of a wild means nothing. */
  readonly hands: readonly (readonly Card[])[];
}

export function checkPlayers(players: number): void {
  if (!Number.isInteger(players) || players < 2 || players > DEFAULT_NAMES.length)
    throw new RangeError(`players must be a whole number from 2 to ${DEFAULT_NAMES.length}`);
}

/** Applies an action, and moves the real cards as its events say; false if the deck lacks them. */
function play(core: Core, action: Action, deck: Deck, hands: Card[][]): boolean {
  const { table } = core;
  const seatOf = (name: string): number => table.players.indexOf(name);
  core.events = [];
  core.apply(seatOf(action.player), action);
  for (const event of core.events) {
    if (event.kind === 'drew') {
      if (event.count > deck.available) return false;
      hands[seatOf(event.player)]!.push(...deck.draw(event.count));
    } else if (event.kind === 'swapped') {
      const [one, other] = [seatOf(event.player), seatOf(event.other)];
      [hands[one], hands[other]] = [hands[other]!, hands[one]!];
    } else if (event.kind === 'rotated') {
      for (const [seat, hand] of [...hands].entries())
        hands[seatAfter(table, seat, table.direction)] = hand;
    }
  }
  return true;
}

/** What the players do next. A card that they lay goes from its hand to the discards. */
function nextAction(core: Core, deck: Deck, hands: Card[][], random: Random): Action {
  const { table } = core;
  if (table.swapper !== null) return chooseSwap(table, table.swapper);
  const option = chooseMove(core, hands, deck.available > 0, random);
  if (!option) return { kind: 'pass', player: nameAt(table, table.turn) };
  const { seat, move, held } = option;
  if (held) {
    hands[seat] = hands[seat]!.filter((card) => card !== held);
    deck.discard(held);
  }
  return move;
}

function playOneDeal(options: Required<SimulationOptions>): Simulation | undefined {
  const { random, players, rules, mistakes, catalogue } = options;
  const names = DEFAULT_NAMES.slice(0, players);
  const deck = new Deck(random);
  const hands = names.map(() => deck.draw(HAND_SIZE));
  const opening = deck.draw(1)[0]!;
  // A real deck needs no rule to count it, so these games can put that rule to the test.
  const on = rules.filter((rule) => !DECK_RULES.includes(rule));
  const core = new Core(undealtPosition(names, on), catalogue.rulebookOf(on));
  const { table } = core;
  let action: Action = { kind: 'round', player: names[0]!, card: opening };
  if (core.faultOf(0, action)) return undefined;
  deck.discard(opening);

  const lines = [`${players} players`, ...names, formatCard(opening)];
  const mistakeLines: number[] = [];
  while (play(core, action, deck, hands)) {
    if (table.winner !== null) return { log: `${lines.join('\n')}\n`, mistakeLines, hands };
    const mistake = random() < mistakes ? chooseMistake(core, hands, random) : undefined;
    if (mistake) mistakeLines.push(lines.push(formatAction(mistake)));

    if (lines.length > MAX_ROUND_LINES) throw deadEndError({ rules }, 'keep a game from ending');
    action = nextAction(core, deck, hands, random);
    if (core.faultOf(names.indexOf(action.player), action)) return undefined;
    lines.push(formatAction(action));
  }
  return undefined;
}

/**
 * Deals a shuffled 108-card deck and plays a game with it. A deal that runs out of cards is dealt
 * again. Throws a RangeError for `players` or `mistakes` out of range, and a RuleError if a rule
 * fails or the rules let no game end.
 */
export function simulateGame(options: SimulationOptions): Simulation {
  const { random, players = 4, rules = [], mistakes = 0 } = options;
  checkPlayers(players);
  if (!(mistakes >= 0 && mistakes <= 1)) throw new RangeError('mistakes must be from 0 to 1');
  const { catalogue = BUILT_IN_CATALOGUE } = options;
  catalogue.assertKnown(rules);
  for (let deals = 0; deals < MAX_DEALS; deals++) {
    const game = playOneDeal({ random, players, rules, mistakes, catalogue });
    if (game) return game;
  }
  throw deadEndError({ rules }, 'let no game be played to its end');
}
