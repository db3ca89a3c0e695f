// A game written without names in its moves, so that any move can be cut and the rest still follow.
import { formatCard, matches, type Card } from '../game/card.js';
import { Referee } from '../log/referee.js';
import { pointsIn, type Point } from './points.js';

export interface Beat {
  /** Left out for a draw. */
  readonly card?: Card;
  /** How many seats after the player to move, or the winner; null for a stranger. */
  readonly offset: number | null;
  /** A card that is meant to fit takes the top card's colour, if it has to. */
  readonly fits: boolean;
}

export interface Script {
  readonly names: readonly string[];
  readonly opening: Card;
  readonly beats: readonly Beat[];
}

/** A line of the log, with the referee's remarks on it. */
export interface Line {
  readonly text: string;
  readonly remarks: string;
  readonly points: readonly Point[];
  /** The card that it names, laid or not. */
  readonly card?: Card;
  /** The top card after it. */
  readonly top?: Card;
  /** Whether play then runs against the order of the names. */
  readonly isReversed: boolean;
}

export function perform({ names, opening, beats }: Script): Line[] {
  const referee = new Referee();
  function read(text: string, card?: Card): Line {
    const before = referee.table;
    const { remarks, step } = referee.read(text);
    return {
      text,
      remarks,
      points: step ? pointsIn(step, before) : ['start'],
      card,
      top: step?.table.top,
      isReversed: step?.table.direction === -1,
    };
  }
  const start = [`${names.length} players`, ...names, formatCard(opening)].map((text) =>
    read(text),
  );
  const moves = beats.map(({ card, offset, fits }) => {
    const { top, turn, winner } = referee.table!;
    const player =
      offset === null ? 'Nobody' : names.at(((winner ?? turn) + offset) % names.length);
    const laid = card && fits && !matches(card, top) ? { ...card, colour: top.colour } : card;
    return read(`${laid ? formatCard(laid) : 'draw'} ${player}`, laid);
  });
  return [...start, ...moves];
}
