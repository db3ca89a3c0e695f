// What happened, as one player is told it.
import type { News, RoomEvent, RoomView } from '@arbitro/domain-uno';
import { useRef } from 'preact/hooks';

/** How the server's sentence about a player goes on after the name, and how it does after "You". */
const VERBS: Record<string, string> = {
  misses: 'miss',
  passes: 'pass',
  is: 'are',
  catches: 'catch',
};

const toYou = (verb: string): string => VERBS[verb] ?? verb.slice(0, -1);

/** The server's sentence, with "you" for this player. One without an event stays as it is. */
export function tell({ text, event }: News, you: string | undefined): string {
  if (!event || you === undefined) return text;
  if (event.kind === 'caught' && event.player === you)
    return `${event.by} catches you: you did not call UNO`;
  if (event.kind === 'swapped' && event.other === you)
    return `${event.player} swaps hands with you`;
  if (event.kind === 'bot-took-seat') return event.player === you ? 'A bot plays for you' : text;
  if (event.kind === 'challenged' && event.accused === you)
    return text.replace(`challenges ${you}'s`, 'challenges your');
  const subject = 'by' in event ? event.by : 'player' in event && event.player;
  if (subject !== you || event.kind === 'dealt') return text;
  const [, verb, ...rest] = text.split(' ');
  const told = ['You', toYou(verb!), ...rest].join(' ');
  return told.replace(' and calls ', ' and call ').replace(' and has ', ' and have ');
}

/** What a seat says of an event, and whether that is bad news for it. */
function remarksOn(event: RoomEvent): [player: string, words: string, isBad?: boolean][] {
  switch (event.kind) {
    case 'drew':
      return [[event.player, `+${event.count}`, event.count > 1]];
    case 'passed-over':
      return [[event.player, 'Skipped', true]];
    case 'passed':
      return [[event.player, 'Pass']];
    case 'caught':
      return [[event.player, 'Caught!', true]];
    case 'challenged':
      return event.outcome === 'won'
        ? [[event.accused, 'Bluff!', true]]
        : [[event.player, 'Wrong!', true]];
    case 'swapped':
      return [event.player, event.other].map((player) => [player, 'Swapped']);
    case 'clock-ran-out':
      return [[event.player, 'Too late', true]];
    case 'won':
      return [[event.player, 'Out!']];
    default:
      return [];
  }
}

/** What this news did to a player, in a word or two. */
export function remarkFor(
  name: string,
  news: readonly News[],
): { words: string; isBad: boolean } | undefined {
  const all = news
    .flatMap(({ event }) => (event ? remarksOn(event) : []))
    .filter(([player]) => player === name);
  // Cards say more than the missed turn that goes with them.
  const shown = all.filter(([, words], i) => i === 0 || words !== 'Skipped').slice(-2);
  if (shown.length === 0) return undefined;
  return { words: shown.map(([, words]) => words).join(' '), isBad: all.some(([, , bad]) => bad) };
}

/** The news of the latest change that had any. At first, it is all from the last card laid. */
export function useLatestNews({ news }: RoomView): readonly News[] {
  const latest = useRef<readonly News[]>([]);
  const [known, last] = [latest.current.at(-1)?.id, news.at(-1)?.id ?? 0];
  if (known === undefined || last < known) {
    const from = news.findLastIndex(({ event }) => event && 'card' in event);
    latest.current = news.slice(from);
  } else if (last > known) latest.current = news.filter(({ id }) => id > known);
  return latest.current;
}
