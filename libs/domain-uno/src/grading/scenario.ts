// A scenario is the game behind a case. Its moves name no players, so that any move can be removed
// and the rest is still a game. That is how a failing case is made smaller.
import { formatCard, matches, type Card } from '../game/card.js';
import type { Table } from '../game/table.js';
import { Referee } from '../log/referee.js';
import { toJudgedLine, type JudgedLine } from './judged-line.js';

const STRANGER_NAME = 'Nobody';

export interface ScenarioMove {
  /** This is left out for a draw. */
  readonly card?: Card;
  /**
   * Who moves: 0 is the player whose turn it is (or the winner, after the end), 1 is the next seat,
   * and -1 is the seat before. A stranger is not at the table.
   */
  readonly seatOffset: number | 'stranger';
  /** If this is true and the card does not match the top card, it gets the top card's colour. */
  readonly mustMatch: boolean;
}

export interface Scenario {
  readonly names: readonly string[];
  readonly opening: Card;
  readonly moves: readonly ScenarioMove[];
}

/** Writes a scenario as a log, and has the referee judge each line. */
export function playScenario({ names, opening, moves }: Scenario): JudgedLine[] {
  const referee = new Referee();
  function judge(text: string): JudgedLine {
    const before = referee.table;
    return toJudgedLine(text, referee.read(text), before);
  }
  const startLines = [`${names.length} players`, ...names, formatCard(opening)].map(judge);
  const moveLines = moves.map((move) => judge(formatScenarioMove(move, referee.table!)));
  return [...startLines, ...moveLines];
}

function formatScenarioMove({ card, seatOffset, mustMatch }: ScenarioMove, table: Table): string {
  const player = seatOffset === 'stranger' ? STRANGER_NAME : playerAt(seatOffset, table);
  if (!card) return `draw ${player}`;
  const colour = mustMatch && !matches(card, table.top) ? table.top.colour : card.colour;
  return `${formatCard({ face: card.face, colour })} ${player}`;
}

const playerAt = (seatOffset: number, { players, turn, winner }: Table): string =>
  players.at(((winner ?? turn) + seatOffset) % players.length)!;
