// The prompt tells the user what to do next. It knows no rule of Uno, and only reads the choices
// that the server offers.
import { heldAs, type RoomView } from '@arbitro/domain-uno';
import { changesTopCard, eventsOf } from './events.js';
import { warningFor } from './prompt-warning.js';
import {
  canChoose,
  choicesOf,
  isBotInYourSeat,
  isYourTurn,
  mustDrawAgain,
} from './table-queries.js';

export interface Prompt {
  readonly title: string;
  readonly hint?: string;
  readonly warning?: string;
}

function challengePrompt({ news, penalty }: RoomView): Prompt {
  // The news keeps only the latest items, so these two may be missing.
  const [previous, plusFour] = eventsOf(news).filter(changesTopCard).slice(-2);
  const accused = plusFour?.player ?? 'its player';
  const forbiddenCard = plusFour
    ? `a ${previous!.card.colour} card`
    : 'a card of the colour that it was laid on';
  return {
    title: 'A +4! Was it a bluff?',
    hint: `It was if ${accused} held ${forbiddenCard}. Challenge rightly, and ${accused} draws the ${penalty}; wrongly, and you draw them and 2 more.`,
  };
}

function drawnCardPrompt(table: RoomView, drawn: string): Prompt {
  const title = `You drew ${drawn}`;
  if (mustDrawAgain(table)) return { title, hint: 'It does not fit: draw again.' };
  const playable: string[] = choicesOf(table, 'play').map(({ card }) => heldAs(card));
  if (playable.some((card) => card !== drawn)) return { title };
  if (playable.length > 0) return { title, hint: 'Only the drawn card may follow a draw.' };
  if (canChoose(table, 'draw')) return { title, hint: 'It cannot be played: draw again, or pass.' };
  return { title, hint: 'It cannot be played, and no other card may follow a draw.' };
}

function penaltyPrompt(table: RoomView): Prompt {
  const hint = canChoose(table, 'play') ? 'Or pass them on with a raised card.' : undefined;
  return { title: `Your turn: ${table.penalty} to draw`, hint };
}

const catchHint = (table: RoomView): string =>
  `No UNO from ${choicesOf(table, 'caught')[0]!.player}: tap their seat to catch!`;

function yourTurnHint(table: RoomView): string | undefined {
  if (canChoose(table, 'caught')) return catchHint(table);
  // A small screen has no room for both a warning and the usual advice.
  if (warningFor(table)) return undefined;
  const canDraw = canChoose(table, 'draw');
  if (canChoose(table, 'play')) return `Play a raised card${canDraw ? ', or draw' : ''}.`;
  return `Nothing goes on ${table.top}${canDraw ? ': tap the pile' : ''}.`;
}

function yourTurnPrompt(table: RoomView): Prompt {
  const { drawn } = table.you!;
  if (canChoose(table, 'swap')) return { title: 'Swap hands with whom?', hint: 'Tap a player.' };
  if (canChoose(table, 'challenge')) return challengePrompt(table);
  if (drawn) return drawnCardPrompt(table, drawn);
  if (table.penalty > 0) return penaltyPrompt(table);
  return { title: 'Your turn', hint: yourTurnHint(table) };
}

function waitingHint(table: RoomView): string | undefined {
  const { you, news } = table;
  if (!you) return table.queued ? undefined : 'The match has begun, so you are watching.';
  if (canChoose(table, 'caught')) return catchHint(table);
  if (canChoose(table, 'play')) return 'Be quick: you may play out of turn.';
  if (warningFor(table)) return undefined;
  const yourLastEvent = eventsOf(news).findLast(
    (event) => 'player' in event && event.player === you.name,
  );
  const didDrawEndTurn = yourLastEvent?.kind === 'drew' && yourLastEvent.count === 1;
  return didDrawEndTurn ? 'At this table, a draw ends your turn.' : undefined;
}

export function promptFor(table: RoomView): Prompt {
  const { turn, stopped, players, status } = table;
  if (status !== 'playing') return { title: 'The round is over' };
  if (stopped) return { title: 'Nobody can play' };
  if (isBotInYourSeat(table)) return { title: 'A bot is playing for you' };
  const warning = warningFor(table);
  if (isYourTurn(table)) return { ...yourTurnPrompt(table), warning };
  const isBotsTurn = players.some(({ name, bot }) => bot && name === turn);
  const title = isBotsTurn ? `${turn} is playing` : `Waiting for ${turn}`;
  return { title, hint: waitingHint(table), warning };
}
