// One game with its own deck and players, since released seeds fix how they use random numbers.
import { formatAction, type Action } from '../game/action.js';
import { formatCard, HAND_SIZE, type Card } from '../game/card.js';
import { Core } from '../game/core.js';
import { undealt } from '../game/position.js';
import { checkRules, DECK_RULES, type RuleSet } from '../game/rules/rule-set.js';
import { seatAfter } from '../game/situation.js';
import type { Random } from '../dealer/random.js';
import { NAMES } from '../dealer/seating.js';
import { Deck } from './deck.js';
import { chooseMistake, chooseMove, chooseSwap } from './players.js';

/** What game to simulate. The same options and the same random numbers give the same game. */
export interface SimulationOptions {
  readonly random: Random;
  /** From 2 to 10; 4 if left out. */
  readonly players?: number;
  readonly rules?: RuleSet;
  /** From 0 to 1: the chance of an illegal move before each legal one. */
  readonly mistakes?: number;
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
  if (!Number.isInteger(players) || players < 2 || players > NAMES.length)
    throw new RangeError(`players must be a whole number from 2 to ${NAMES.length}`);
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

function playOneDeal(options: Required<SimulationOptions>): Simulation | undefined {
  const { random, players, rules, mistakes } = options;
  const names = NAMES.slice(0, players);
  const deck = new Deck(random);
  const hands = names.map(() => deck.draw(HAND_SIZE));
  const opening = deck.draw(1)[0]!;
  // A real deck needs no rule to count it, so these games can put that rule to the test.
  const core = new Core(
    undealt(
      names,
      rules.filter((rule) => !DECK_RULES.includes(rule)),
    ),
  );
  const { table } = core;
  let action: Action = { kind: 'round', player: names[0]!, card: opening };
  if (core.faultOf(0, action)) return undefined;
  deck.discard(opening);

  const lines = [`${players} players`, ...names, formatCard(opening)];
  const mistakeLines: number[] = [];
  while (play(core, action, deck, hands)) {
    if (table.winner !== null) return { log: `${lines.join('\n')}\n`, mistakeLines, hands };
    const mistake = random() < mistakes ? chooseMistake(table, hands, random) : undefined;
    if (mistake) mistakeLines.push(lines.push(formatAction(mistake)));

    if (table.swapper !== null) action = chooseSwap(table, table.swapper);
    else {
      const { seat, move, held } = chooseMove(table, hands, deck.available > 0, random);
      if (held) {
        hands[seat] = hands[seat]!.filter((card) => card !== held);
        deck.discard(held);
      }
      action = move;
    }
    lines.push(formatAction(action));
  }
  return undefined;
}

/**
 * Deals a shuffled 108-card deck and plays a game with it. A deal that runs out of cards is dealt
 * again. Throws a RangeError for `players` or `mistakes` out of range.
 */
export function simulateGame(options: SimulationOptions): Simulation {
  const { random, players = 4, rules = [], mistakes = 0 } = options;
  checkPlayers(players);
  if (!(mistakes >= 0 && mistakes <= 1)) throw new RangeError('mistakes must be from 0 to 1');
  checkRules(rules);
  for (;;) {
    const game = playOneDeal({ random, players, rules, mistakes });
    if (game) return game;
  }
}
