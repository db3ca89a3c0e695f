// What the table says to its player. All of it is read from the choices that the server offers.
import { heldAs, type ListedChoice, type RoomEvent, type RoomView } from '@arbitro/domain-uno';
import { choicesOf } from './choices.js';

type Prompt = readonly [title: string, hint?: string];

export const isAway = ({ players, you }: RoomView): boolean =>
  players.some(({ name, bot }) => bot && name === you?.name);

const eventsOf = ({ news }: RoomView): RoomEvent[] => news.flatMap(({ event }) => event ?? []);

function aboutBluff(table: RoomView): Prompt {
  const [under, wild] = eventsOf(table)
    .filter((event) => 'card' in event)
    .slice(-2);
  const who = wild?.player ?? 'its player';
  const held = wild ? `a ${under!.card.colour} card` : 'a card of the colour that it was laid on';
  return [
    'A +4! Was it a bluff?',
    `It was if ${who} held ${held}. Challenge rightly, and ${who} draws the ${table.penalty}; wrongly, and you draw them and 2 more.`,
  ];
}

const aboutCatch = (table: RoomView): string =>
  `No UNO from ${choicesOf(table, 'caught')[0]!.player}: tap their seat to catch!`;

function afterDraw(table: RoomView, drawn: string): Prompt {
  const playable = choicesOf(table, 'play').map(({ card }) => heldAs(card) as string);
  const title = `You drew ${drawn}`;
  if (playable.some((card) => card !== drawn)) return [title];
  if (playable.length > 0) return [title, 'Only the drawn card may follow a draw.'];
  return [title, 'It cannot be played, and no other card may follow a draw.'];
}

function onYourTurn(table: RoomView): Prompt {
  const { you, penalty, top } = table;
  const may = (kind: ListedChoice['kind']): boolean => choicesOf(table, kind).length > 0;
  if (may('swap')) return ['Swap hands with whom?', 'Tap a player.'];
  if (may('challenge')) return aboutBluff(table);
  if (you!.drawn) return afterDraw(table, you!.drawn);
  if (penalty > 0)
    return [
      `Your turn: ${penalty} to draw`,
      may('play') ? 'Or pass them on with a raised card.' : undefined,
    ];
  if (may('caught')) return ['Your turn', aboutCatch(table)];
  if (may('play')) return ['Your turn', `Play a raised card${may('draw') ? ', or draw' : ''}.`];
  return ['Your turn', `Nothing goes on ${top}${may('draw') ? ': tap the pile' : ''}.`];
}

function whileWaiting(table: RoomView): string | undefined {
  if (choicesOf(table, 'caught').length > 0) return aboutCatch(table);
  if (choicesOf(table, 'play').length > 0) return 'Be quick: you may play out of turn.';
  if (choicesOf(table, 'uno').length > 0 && table.you!.hand.length === 1)
    return 'Call UNO! before someone catches you.';
  const latest = eventsOf(table).findLast(
    (event) => 'player' in event && event.player === table.you!.name,
  );
  const hasOnlyDrawn = latest?.kind === 'drew' && latest.count === 1;
  return hasOnlyDrawn ? 'At this table, a draw ends your turn.' : undefined;
}

export function promptOf(table: RoomView): Prompt {
  const { turn, you, stopped, players, status } = table;
  if (status !== 'playing') return ['The round is over'];
  if (stopped) return ['Nobody can play'];
  if (isAway(table)) return ['A bot is playing for you'];
  if (turn === you?.name) return onYourTurn(table);
  const isBot = players.some(({ name, bot }) => bot && name === turn);
  return [
    isBot ? `${turn} is playing` : `Waiting for ${turn}`,
    you ? whileWaiting(table) : 'The match has begun, so you are watching.',
  ];
}
