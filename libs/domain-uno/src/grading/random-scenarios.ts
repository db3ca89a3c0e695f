// Scenarios made from the seed. A seed must keep its cases, so keep the order of the calls to `random`.
import { shuffled, type Random } from '../dealer/random.js';
import { COLOURS, type Card, type Face } from '../game/card.js';
import { replayMatch, type MatchStep } from '../log/replay.js';
import { simulateGame } from '../simulator/simulate-game.js';
import type { Scenario, ScenarioMove } from './scenario.js';

/**
 * None of these names looks like another name or like a card. Such names are only in the fixed
 * cases, so that the seed does not decide whether a program passes.
 */
const PLAIN_NAMES =
  'Ada Ben Cleo Dan Eva Gus Ivo Jo Kim Leo Max Nina Pia Rita Sam Tom Ugo Zoe'.split(' ');

/** Only these digits are swapped. A fixed case uses the others on purpose, as with `2` and `+2`. */
const PLAIN_DIGITS: readonly Face[] = ['1', '3', '5', '7', '8'];

const MIN_PLAYERS = 2;
const MAX_PLAYERS = 7;
const CHANCE_OF_MISTAKE = 0.08;

const randomNames = (count: number, random: Random): string[] =>
  shuffled(PLAIN_NAMES, random).slice(0, count);

/** Gives the same game other names, colours and digits, so that a program cannot know it by heart. */
export function randomVariation({ names, opening, moves }: Scenario, random: Random): Scenario {
  const colours = shuffled(COLOURS, random);
  const digits = shuffled(PLAIN_DIGITS, random);
  const vary = ({ face, colour }: Card): Card => ({
    face: PLAIN_DIGITS.includes(face) ? digits[PLAIN_DIGITS.indexOf(face)]! : face,
    colour: colours[COLOURS.indexOf(colour)]!,
  });
  return {
    names: randomNames(names.length, random),
    opening: vary(opening),
    moves: moves.map((move) => ({ ...move, card: move.card && vary(move.card) })),
  };
}

/** Simulates a game with a real deck, in which the players make a few mistakes. */
export function randomWholeGame(random: Random): Scenario {
  const players = MIN_PLAYERS + Math.floor(random() * (MAX_PLAYERS - MIN_PLAYERS + 1));
  const { log } = simulateGame({ random, players, mistakes: CHANCE_OF_MISTAKE });
  const [openingStep, ...moveSteps] = replayMatch(log).steps;
  return {
    names: randomNames(players, random),
    opening: openingStep!.table.top,
    moves: moveSteps.map(toScenarioMove),
  };
}

function toScenarioMove({ move, table, fault }: MatchStep): ScenarioMove {
  const card = move?.kind === 'play' ? move.card : undefined;
  if (!fault) return { card, seatOffset: 0, mustMatch: true };

  const seat = table.players.indexOf(move!.player);
  if (seat < 0) return { card, seatOffset: 'stranger', mustMatch: true };
  // A refused move does not change the turn.
  const seatOffset = (seat - table.turn + table.players.length) % table.players.length;
  // A wrong player gets a matching card, because two mistakes in one move are an open topic.
  return { card, seatOffset, mustMatch: seatOffset !== 0 };
}
