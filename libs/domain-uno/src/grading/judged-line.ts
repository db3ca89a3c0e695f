// What the grader knows about one line of a log, and which topics that line tests.
import { isNumber, type Card } from '../game/card.js';
import type { Position } from '../game/position.js';
import type { LineOutcome } from '../log/referee.js';
import type { MatchStep } from '../log/replay.js';
import { ambiguityOf, type Ambiguity } from './ambiguity.js';
import { AFTER_REVERSE, isOpenTopic, type SettledTopic, type TopicName } from './topics.js';

/** A line of a log, after the referee has judged it. */
export interface JudgedLine {
  readonly text: string;
  /** The `#` lines that follow it in the transcript. */
  readonly remarks: readonly string[];
  /** The topic for this kind of line. It is `start` up to and including the opening card. */
  readonly kind: SettledTopic;
  readonly ambiguity?: Ambiguity;
  /** The card that the move names, even if the move is refused. */
  readonly card?: Card;
  /** The top card after this line, from the opening card on. */
  readonly top?: Card;
  readonly isRefused?: boolean;
  /** Whether play runs against the order of the names after this line. */
  readonly isReversed?: boolean;
  /** Whether the move lays a card, and leaves its player with one card or none. */
  readonly isNearWin?: boolean;
  readonly isWin?: boolean;
}

/** `before` is the position before the line. There is none until the opening card has been read. */
export function toJudgedLine(
  text: string,
  { remarks, step }: LineOutcome,
  before: Position | undefined,
): JudgedLine {
  const line = { text, remarks: remarks.split('\n').slice(0, -1), top: step?.table.top };
  if (!step) return { ...line, kind: 'start' };
  if (!step.move || !before) {
    const ambiguity = isNumber(step.table.top) ? undefined : 'action opener';
    return { ...line, kind: 'start', ambiguity };
  }

  const { move, fault, events, table } = step;
  const card = move.kind === 'play' ? move.card : undefined;
  return {
    ...line,
    kind: kindOf(card, before, step),
    ambiguity: ambiguityOf(move, before, step),
    card,
    isRefused: fault !== null,
    isReversed: table.direction === -1,
    isNearWin: events.some((event) => event.kind === 'played' && event.cards <= 1),
    isWin: events.some((event) => event.kind === 'won'),
  };
}

function kindOf(card: Card | undefined, before: Position, { fault }: MatchStep): SettledTopic {
  if (before.winner !== null) return 'after the win';
  if (fault) return fault.verdict === 'wrong card' ? 'wrong card' : 'wrong player';
  return topicOfMove(card);
}

/** The topic of a legal move with this card, or of a draw if there is no card. */
export function topicOfMove(card: Card | undefined): SettledTopic {
  if (!card) return 'draw';
  switch (card.face) {
    case 'joker':
      return 'wilds';
    case 'skip':
    case 'reverse':
    case '+2':
    case '+4':
      return card.face;
    default:
      return 'numbers';
  }
}

/** The topics that a right transcript of this line shows to work. */
export function topicsTestedBy({ kind, ambiguity, isWin, isReversed }: JudgedLine): TopicName[] {
  if (isOpenTopic(ambiguity)) return [ambiguity];
  const topics: TopicName[] = isWin ? ['win', kind] : [kind];
  const affectsNextPlayer = kind === 'skip' || kind === '+2' || kind === '+4';
  if (isReversed && affectsNextPlayer) topics.push(AFTER_REVERSE);
  return topics;
}
