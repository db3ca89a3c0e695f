// Each fault's verdict and sentence. A rule's own fault stands in its record.
import { isTypoOf, nearest } from '../../typos.js';
import type { Action, ActionOf } from '../action.js';
import { formatCardCount, colourOfHeld, formatCard, heldAs, isWild, type Card } from '../card.js';
import { cardsNotIn, knownCardsAt } from '../known-cards.js';
import { seatOf } from '../names.js';
import type { IllegalAction, FaultKind, Rule, Verdict } from '../rules/rule.js';
import { BUILT_IN_RULES, type RuleFaultCode } from '../rules/built-in-rules.js';
import { handSizeAt, nameAt, seatAfter, wasJustPlayed } from '../position-queries.js';

const cardIn = ({ action }: IllegalAction): Card => (action as ActionOf<'play'>).card;
const handIn = ({ action }: IllegalAction): ActionOf<'hand'>['cards'] =>
  (action as ActionOf<'hand'>).cards;
const nameOf = ({ table, seat }: IllegalAction): string => nameAt(table, seat);
const holding = (offence: IllegalAction): string =>
  `${nameOf(offence)} holds ${formatCardCount(handSizeAt(offence.table, offence.seat))}`;

function gameOver({ table }: IllegalAction): string {
  const { match } = table;
  const winner = nameAt(table, table.winner!);
  if (match.winner !== null) return `the match is over: ${winner} has won it`;
  return `the ${match.round > 1 ? 'round' : 'game'} is over: ${winner} has won`;
}

function stranger({ table, seat, action }: IllegalAction): string {
  const name = seat >= 0 && action.kind === 'swap' ? action.other : action.player;
  const near = nearest(name, table.players);
  const suggestion = isTypoOf(name, near) ? `did you mean ${near}?` : `the nearest name is ${near}`;
  return `${name} is not at this table; ${suggestion}`;
}

function whyNotTheirTurn({ table, seat, rules }: IllegalAction): string {
  const { last, top, after } = table;
  const name = nameAt(table, seat);
  if (after.kind === 'pass' && after.seat === seat) return `: ${name} has passed`;
  if (after.kind === 'challenge' && after.seat === seat) return `: ${name} lost the challenge`;
  if (after.kind === 'draw' || after.kind === 'penalty')
    return after.seat === seat ? `: ${name}'s draw ended the turn` : `, not ${name}'s`;
  if (!wasJustPlayed(table)) return `, not ${name}'s`;

  const owner = last.seat === null ? 'the opening' : `${nameAt(table, last.seat)}'s`;
  if (last.passedOver === seat) {
    const effect = last.drawn > 0 ? `made ${name} draw and lose the turn` : `passed over ${name}`;
    return `: ${owner} ${top.face} ${effect}`;
  }
  if (last.seat === seat) return `: ${name} has just played`;
  const wasNext = seatAfter(table, last.seat ?? table.turn, -table.direction as 1 | -1);
  const turnedAway =
    top.face === 'reverse' && seat === wasNext && !rules.houseRules?.changesEffects;
  return turnedAway ? `: ${owner} reverse turned the order round` : `, not ${name}'s`;
}

function mismatch(offence: IllegalAction): string {
  const { top } = offence.table;
  const called = isWild(top) ? `, on which ${top.colour} was called` : '';
  return `${formatCard(cardIn(offence))} matches neither the colour nor the face of ${formatCard(top)}${called}`;
}

function cannotCatch(offence: IllegalAction): string {
  const { table, seat } = offence;
  if (handSizeAt(table, seat) !== 1) return `${holding(offence)}, so had nothing to call`;
  if (table.called.includes(seat)) return `${nameOf(offence)} has called UNO`;
  return `it is too late to catch ${nameOf(offence)}: play has gone on`;
}

function cannotChallenge(offence: IllegalAction): string {
  const { table, seat } = offence;
  const { challenge, top, last } = table;
  if (challenge)
    return `the +4 is aimed at ${nameAt(table, challenge.challenger)}, who alone may challenge it`;
  if (top.face !== '+4')
    return `only a +4 can be challenged, and the top card is ${formatCard(top)}`;
  if (!wasJustPlayed(table)) return 'it is too late to challenge the +4: play has gone on';
  if (last.seat === null) return "an opening +4 is nobody's, so it cannot be challenged";
  if (offence.rules.houseRules?.changesEffects && last.drawn < 4)
    return 'a +4 that has not had its effect cannot be challenged';
  const whose = last.passedOver === seat ? nameOf(offence) : 'its victim';
  return `it is too late to challenge the +4: ${whose} has taken the cards and shown the hand`;
}

function wrongOutcome({ table }: IllegalAction): string {
  const { accused, colour, isBluff } = table.challenge!;
  const proof = knownCardsAt(table, accused).find((card) => colourOfHeld(card) === colour);
  const [held, outcome] = isBluff ? [proof, 'won'] : [`no ${colour} card`, 'lost'];
  return `${nameAt(table, accused)} held ${held} when playing the +4, so the challenge is ${outcome}`;
}

function cannotPass(offence: IllegalAction): string {
  const { table, seat } = offence;
  if (seat !== table.turn)
    return `${nameOf(offence)} has not just drawn, and it is ${nameAt(table, table.turn)}'s turn`;
  return table.penalty > 0
    ? `${nameOf(offence)} cannot pass while ${table.penalty} cards are waiting`
    : `${nameOf(offence)} must play or draw: a pass comes only after a draw`;
}

function cannotSwap(offence: IllegalAction): string {
  const { table, seat, action } = offence;
  if (table.swapper === null) return `${nameOf(offence)} owes no swap`;
  return table.swapper === seat &&
    seatOf(table.players, (action as ActionOf<'swap'>).other) === seat
    ? `${nameOf(offence)} must swap with another player`
    : `it is ${nameAt(table, table.swapper)} who owes a swap`;
}

const kind = (verdict: Verdict, say: FaultKind['describe']): FaultKind => ({
  verdict,
  describe: say,
});

const CORE_FAULTS = {
  'game-over': kind('wrong player', gameOver),
  'unknown-player': kind('wrong player', stranger),
  'swap-pending': kind(
    'wrong player',
    ({ table }) => `${nameAt(table, table.swapper!)} must first swap hands with someone`,
  ),
  'not-your-turn': kind(
    'wrong player',
    (it) => `it is ${nameAt(it.table, it.table.turn)}'s turn${whyNotTheirTurn(it)}`,
  ),
  'hand-size': kind(
    'wrong hand',
    (it) => `${holding(it)}, and this hand shows ${handIn(it).length}`,
  ),
  'hand-differs': kind(
    'wrong hand',
    (it) =>
      `${nameOf(it)} is known to hold ${cardsNotIn(knownCardsAt(it.table, it.seat), handIn(it))[0]}, which this hand lacks`,
  ),
  'nothing-to-draw': kind(
    'wrong card',
    (it) => `no card is left to draw: ${nameOf(it)} must play or pass`,
  ),
  'penalty-pending': kind(
    'wrong card',
    (it) =>
      `${it.table.penalty} cards are waiting: ${nameOf(it)} must play another ${it.table.top.face} or draw them`,
  ),
  'no-match': kind('wrong card', mismatch),
  'not-held': kind('wrong card', (it) => `${nameOf(it)} does not hold ${heldAs(cardIn(it))}`),
  'not-the-drawn-card': kind(
    'wrong card',
    (it) => `${nameOf(it)} drew ${it.table.after.card}, and may now play no other card`,
  ),
  'house-rule': kind('wrong card', () => 'a house rule forbids it'),
  'cannot-call': kind('wrong call', (it) => `${holding(it)}: UNO is called with one or two`),
  'cannot-catch': kind('wrong call', cannotCatch),
  'cannot-challenge': kind('wrong call', cannotChallenge),
  'wrong-outcome': kind('wrong call', wrongOutcome),
  'cannot-pass': kind('wrong call', cannotPass),
  'cannot-swap': kind('wrong call', cannotSwap),
  'round-not-over': kind(
    'wrong call',
    ({ table }) => `nobody has won round ${table.match.round}, which is left unscored`,
  ),
};

/** Why a line is illegal. The list may grow. */
export type FaultCode = keyof typeof CORE_FAULTS | RuleFaultCode;

export const FAULT_KINDS = {
  ...CORE_FAULTS,
  ...Object.fromEntries(
    (BUILT_IN_RULES as readonly Rule[]).flatMap(({ fault }) =>
      fault ? [[fault.code, fault]] : [],
    ),
  ),
} as Readonly<Record<FaultCode, FaultKind>>;

export const verdictOf = (code: FaultCode, action: Action): Verdict =>
  code === 'house-rule' && action.kind === 'pass' ? 'wrong call' : FAULT_KINDS[code].verdict;
