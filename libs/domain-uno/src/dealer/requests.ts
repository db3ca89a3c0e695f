// What a player may ask of the dealer. The referee judges the play, and the dealer adds its waits.
import type { Action } from '../game/action.js';
import { ALL_CARDS, DECK, formatCard, waysToLay, type HeldCard } from '../game/card.js';
import type { FaultCode } from '../game/fault-kinds.js';
import { explain } from '../game/fault.js';
import { knownAt } from '../game/hands.js';
import { judge } from '../game/legality.js';
import { seatOf } from '../game/names.js';
import { rulebookOf } from '../game/rulebook.js';
import { nameAt } from '../game/table.js';
import { plainAction } from '../log/action-parser.js';
import { parseAction } from '../log/grammar.js';
import { isTooLong } from '../log/lines.js';
import { wordsOf } from '../log/words.js';
import { ok, refuse, type Refusal, type Result } from '../result.js';
import { awaitedSeat, drawerOf, type Match } from './match.js';

/** An action of the log, or the taking of a `+4`. */
export type Request = Action | { readonly kind: 'accept'; readonly player: string };

const challengeBy = ({ table }: Match, player: string): Request => ({
  kind: 'challenge',
  player,
  outcome: table.challenge?.isBluff ? 'won' : 'lost',
});

export function readRequest(match: Match, text: string): Result<Request> {
  const { players } = match.table;
  const plain = plainAction(text, players)?.action;
  if (plain && plain.kind !== 'hand') return ok(plain);
  if (isTooLong(text)) return refuse('line-too-long', 'an action is one short line');
  const declared = (name: string): string => players[seatOf(players, name)] ?? name;
  const [first = '', name, ...rest] = wordsOf(text);
  const kind = first.toLowerCase();
  if (name !== undefined && rest.length === 0) {
    if (kind === 'accept') return ok({ kind, player: declared(name) });
    if (kind === 'challenge') return ok(challengeBy(match, declared(name)));
  }
  if (kind === 'hand' || kind === 'round')
    return refuse('not-an-action', `only the dealer writes a "${kind}" line`);
  if (kind === 'challenge' || kind === 'accept')
    return refuse(
      'not-an-action',
      `expected "${kind}" and a name alone: the dealer knows the outcome`,
    );
  const read = parseAction(text);
  if (!read.ok) return read;
  const action = { ...read.value, player: declared(read.value.player) };
  return ok(action.kind === 'swap' ? { ...action, other: declared(action.other) } : action);
}

const no = (code: Refusal['code'], message: string): Refusal => ({ code, message });

function whyNotCall(match: Match, seat: number, { kind, player }: Request): Refusal | undefined {
  const code = kind === 'uno' ? 'cannot-call' : 'cannot-catch';
  const isOwn = player === nameAt(match.table, seat);
  if (!match.calls) return no(code, 'UNO is not called at this table');
  if (kind === 'caught') return isOwn ? no(code, 'only another player can catch you') : undefined;
  if (seat === match.answering) return no('answer-owed', `${player} must first answer the +4`);
  return match.table.called.includes(seat) ? no(code, `${player} has called already`) : undefined;
}

/** The dealer's own reasons, which depend on nothing hidden. */
function whyWait(match: Match, seat: number, request: Request): Refusal | undefined {
  const { table, answering } = match;
  const { kind, player } = request;
  if (kind !== 'caught' && player !== nameAt(table, seat))
    return no('not-your-action', `you are ${nameAt(table, seat)}, and may act only as yourself`);
  if (table.winner !== null) return undefined;
  if (kind === 'uno' || kind === 'caught') return whyNotCall(match, seat, request);
  if (kind === 'accept' || kind === 'challenge')
    return seat === answering
      ? undefined
      : no('cannot-challenge', `no +4 awaits an answer from ${player}`);
  if (answering !== null && (seat !== answering || kind !== 'play' || table.penalty === 0)) {
    const message = `${nameAt(table, answering)} must first accept the +4, or challenge it`;
    return no(seat === answering ? 'answer-owed' : 'not-your-turn', message);
  }
  const drawer = drawerOf(match);
  if (drawer !== null && drawer !== seat)
    return no('not-your-turn', `${nameAt(table, drawer)} has drawn, and has yet to play or pass`);
  const isLate = kind === 'pass' && seat !== awaitedSeat(match);
  return isLate ? no('cannot-pass', `it is not ${player}'s turn`) : undefined;
}

/** The referee has no `accept`, and sees it as the draw that it is once the round is over. */
const asAction = (request: Request): Action =>
  request.kind === 'accept' ? { kind: 'draw', player: request.player } : request;

function faultOf({ table }: Match, request: Request): FaultCode | undefined {
  if (request.kind === 'accept') return table.winner === null ? undefined : 'game-over';
  return judge(table, table.players.indexOf(request.player), request, rulebookOf(table.rules));
}

export function whyRefused(match: Match, seat: number, request: Request): Refusal | undefined {
  const wait = whyWait(match, seat, request);
  const fault = wait ? undefined : faultOf(match, request);
  if (!fault) return wait;
  return no(fault, explain(match.table, asAction(request), fault).message);
}

const RANK = new Map(DECK.map((card, rank) => [card, rank]));
const WORDS = new Map(ALL_CARDS.map((card) => [card, `${formatCard(card)} `]));

export const sorted = (hand: readonly HeldCard[]): HeldCard[] =>
  hand.toSorted((a, b) => RANK.get(a)! - RANK.get(b)!);

/** All that a seat may do now, as it is written: cards first, in the order of a sorted hand. */
export function actionsOf(match: Match, seat: number): string[] {
  const { table } = match;
  const player = nameAt(table, seat);
  const rules = rulebookOf(table.rules);
  const may = (request: Request): boolean =>
    !faultOf(match, request) && !whyWait(match, seat, request);
  const isAwaited = seat === awaitedSeat(match);
  const actions: string[] = [];

  const playable = knownAt(table, seat).filter((held, i, hand) => {
    const play = { kind: 'play', player, card: waysToLay(held)[0]! } as const;
    return (
      !judge(table, seat, play, rules) && !whyWait(match, seat, play) && hand.indexOf(held) === i
    );
  });
  for (const held of playable.length > 1 ? sorted(playable) : playable)
    for (const card of waysToLay(held)) actions.push(WORDS.get(card)! + player);
  if (seat === match.answering) actions.push(`accept ${player}`, `challenge ${player}`);
  else if (seat === table.swapper) {
    for (const other of table.players)
      if (may({ kind: 'swap', player, other })) actions.push(`swap ${player} ${other}`);
  } else if (isAwaited) {
    if (may({ kind: 'draw', player })) actions.push(`draw ${player}`);
    if (may({ kind: 'pass', player })) actions.push(`pass ${player}`);
  }
  if (!match.calls) return actions;
  if (may({ kind: 'uno', player })) actions.push(`uno ${player}`);
  for (const other of table.catchable.map((each) => nameAt(table, each)))
    if (may({ kind: 'caught', player: other })) actions.push(`caught ${other}`);
  return actions;
}
