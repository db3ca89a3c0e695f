// The server writes its news in the third person. These functions put "you" in place of the user.
import type { News, RoomEvent } from '@arbitro/domain-uno';
import { fallbackForUnknownEvent } from './events.js';

/** Every other verb in the server's sentences just loses its final "s". */
const SECOND_PERSON_VERBS: Record<string, string> = {
  misses: 'miss',
  passes: 'pass',
  is: 'are',
  catches: 'catch',
};

/** Turns "Ada plays +4 and calls red" into "You play +4 and call red". */
function withYouAsSubject(text: string): string {
  const [, verb = '', ...rest] = text.split(' ');
  const sentence = ['You', SECOND_PERSON_VERBS[verb] ?? verb.slice(0, -1), ...rest].join(' ');
  return sentence.replace(' and calls ', ' and call ').replace(' and has ', ' and have ');
}

function personalise(text: string, event: RoomEvent, you: string): string {
  const withSubject = (subject: string | null | undefined): string =>
    subject === you ? withYouAsSubject(text) : text;

  switch (event.kind) {
    case 'caught':
      if (event.player === you) return `${event.by} catches you: you did not call UNO`;
      return withSubject(event.by);
    case 'swapped':
      if (event.other === you) return `${event.player} swaps hands with you`;
      return withSubject(event.player);
    case 'challenged':
      if (event.accused === you) return text.replace(`challenges ${you}'s`, 'challenges your');
      return withSubject(event.player);
    case 'bot-took-seat':
      return event.player === you ? 'A bot plays for you' : text;
    case 'clock-ran-out':
      return event.player === you ? 'Your time ran out' : text;
    case 'ended':
      return withSubject(event.by);
    case 'called':
    case 'came-back':
    case 'drew':
    case 'gave-back':
    case 'joined':
    case 'left':
    case 'match-won':
    case 'passed':
    case 'passed-over':
    case 'played':
    case 'queued':
    case 'received':
    case 'sat-down':
    case 'scored':
    case 'showed':
    case 'swap-owed':
    case 'turn':
    case 'won':
      return withSubject(event.player);
    case 'bots-stopped':
    case 'dealt':
    case 'penalty-waiting':
    case 'reversed':
    case 'rotated':
      return text;
  }
  return fallbackForUnknownEvent(event, text);
}

/** Returns the text of a news item for the player with this name. A spectator has no name. */
export function newsTextFor({ text, event }: News, you: string | undefined): string {
  return event && you !== undefined ? personalise(text, event, you) : text;
}
