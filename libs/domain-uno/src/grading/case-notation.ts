// The notation in which the fixed cases are written. A case lists the players, the opening card and
// the moves:
//
//   3, 7 red, skip red, draw    Three players start on a 7 red. Each move is made in turn.
//   Ann Anna, 7 red, 5 red      The players have these names.
//   3, 7 red, 5 red @1          The move is made one seat after the player whose turn it is.
//   3, 7 red, 5 red @-1         The move is made one seat before that player.
//   3, 7 red, 5 red @?          The move is made by someone who is not at the table.
import { DEFAULT_NAMES } from '../dealer/seating.js';
import { matches, type Card } from '../game/card.js';
import { playScenario, type Scenario, type ScenarioMove } from './scenario.js';

export function parseScenario(notation: string): Scenario {
  const [players = '', opening = '', ...moves] = notation.split(', ');
  const playerCount = Number(players);
  return keepMatchingCardsMatching({
    names: Number.isNaN(playerCount) ? players.split(' ') : DEFAULT_NAMES.slice(0, playerCount),
    opening: parseFixedCard(opening),
    moves: moves.map(parseScenarioMove),
  });
}

function parseScenarioMove(text: string): ScenarioMove {
  const [action = '', offset = '0'] = text.split(' @');
  return {
    card: action === 'draw' ? undefined : parseFixedCard(action),
    seatOffset: offset === '?' ? 'stranger' : Number(offset),
    mustMatch: false,
  };
}

function parseFixedCard(text: string): Card {
  const [face, colour] = text.split(' ');
  return { face, colour } as Card;
}

/** Marks the cards that match as they are written, so that they still match when a move is removed. */
function keepMatchingCardsMatching(scenario: Scenario): Scenario {
  const topBeforeMove = playScenario(scenario).flatMap(({ top }) => top ?? []);
  const moves = scenario.moves.map((move, index) => ({
    ...move,
    mustMatch: move.card !== undefined && matches(move.card, topBeforeMove[index]!),
  }));
  return { ...scenario, moves };
}
