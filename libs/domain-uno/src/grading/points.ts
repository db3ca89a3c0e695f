// The points of the statement that a line of a log can put to the test.
import { areTwins, isNumber, matches, penaltyOf } from '../game/card.js';
import type { Position } from '../game/position.js';
import type { MatchStep } from '../log/replay.js';

export const SETTLED = {
  start:
    'The program repeats the lines of the log, and after the opening card says who is to play: the first-named.',
  numbers:
    "After a card come its player's count, now one less, and who is to play: the next in order, round the table.",
  draw: 'A draw takes one card and ends the turn. The top card stays as it is.',
  skip: 'A skip passes over the next player, in the direction of play.',
  reverse: 'A reverse turns the order of play round, until the next reverse.',
  '+2': 'A +2 makes the next player draw two and miss the turn. Their count follows that of its player.',
  wilds:
    'A wild goes on any card, and the next card must have the colour that it calls, or be wild.',
  '+4': 'A +4 goes on any card and calls a colour. The next player draws four and misses the turn.',
  'wrong player':
    'A move is a wrong player if its whole name is not that of the player to move, and only then. It changes nothing, and the log goes on.',
  'wrong card':
    'A card with neither the colour nor the face of the top card is a wrong card. It changes nothing, and the log goes on.',
  win: 'Counts end "1 card left" and "0 card left". Whoever plays their last card wins, and nobody is to play.',
  'after the win': 'Every move after the win is repeated, and gets "# wrong player" alone.',
};

/** The statement does not settle these, so each says how this referee reads it. */
export const OPEN = {
  'action opener':
    'Here, an opening card acts on the first-named player, and a reverse starts the last-named.',
  'two-player reverse': 'Here, a reverse between two players does not skip.',
  'last card +2 or +4': 'Here, a winning +2 or +4 is still dealt.',
  double: 'Here, a player may not lay the twin of their own card out of turn.',
  stranger: 'Here, a name that is not at the table is a wrong player.',
  'card after a draw':
    'Here, a draw ends the turn, so a card that its player then lays is out of turn.',
  'wrong player and card': 'Here, a wrong card from the wrong player is a wrong player.',
};

/** No point of its own, but a topic: programs often turn only the plain turns round. */
export const AFTER_REVERSE = 'skip, +2, +4 after reverse';

/** `house rule` is a move that common house rules allow, which no case holds. */
export type Point = keyof typeof SETTLED | keyof typeof OPEN | 'house rule';

function openPoint({ action, table, fault }: MatchStep, before: Position): Point | undefined {
  const seat = before.players.indexOf(action!.player);
  const { last, top } = before;
  if (seat < 0) return 'stranger';
  if (before.winner !== null) return undefined;
  const isOutOfTurn = seat !== before.turn;
  if (isOutOfTurn && last.seat === seat && last.kind === 'draw')
    return action?.kind === 'play' ? 'card after a draw' : 'house rule';
  if (action?.kind !== 'play') return undefined;
  const { card } = action;
  if (last.seat === seat && areTwins(card, top)) return 'double';
  const answers =
    last.seat === seat ? card.face === top.face : last.passedOver === seat && !isNumber(card);
  if (isOutOfTurn && (areTwins(card, top) || answers)) return 'house rule';
  if (isOutOfTurn && !matches(card, top)) return 'wrong player and card';
  if (fault) return undefined;
  if (card.face === 'reverse' && before.players.length === 2) return 'two-player reverse';
  return table.winner !== null && penaltyOf(card.face) > 0 ? 'last card +2 or +4' : undefined;
}

function settledPoints({ action, table, fault }: MatchStep, before: Position): Point[] {
  if (before.winner !== null) return ['after the win'];
  if (fault) return [fault.verdict === 'wrong card' ? 'wrong card' : 'wrong player'];
  if (action?.kind !== 'play') return ['draw'];
  const { card } = action;
  const own = isNumber(card) ? 'numbers' : card.face === 'joker' ? 'wilds' : (card.face as Point);
  return table.hands[table.last.seat!]! <= 1 ? ['win', own] : [own];
}

/** What a step shows: an open point first, if it has one, and the move's own kind last. */
export function pointsIn(step: MatchStep, before: Position | undefined): Point[] {
  if (!before) return [isNumber(step.table.top) ? 'start' : 'action opener'];
  const open = openPoint(step, before);
  return [...(open ? [open] : []), ...settledPoints(step, before)];
}
