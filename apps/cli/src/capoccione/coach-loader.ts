import type { GameView, Mode } from '@arbitro/domain-capoccione';
import type { Coach, Guesser } from '@arbitro/domain-capoccione/coach';
import { injectable } from 'inversify';
import type { TextStyle } from '../host/terminal.js';
import { drawHint } from './views/hint.js';

/**
 * Imports the coach on first use, because most runs do not need it. It keeps one coach for each
 * mode, so that the coach's cache is reused.
 */
@injectable()
export class CoachLoader {
  private readonly coaches: Partial<Record<Mode, Coach>> = {};

  async coachFor(mode: Mode): Promise<Coach> {
    const { Coach } = await import('@arbitro/domain-capoccione/coach');
    return (this.coaches[mode] ??= new Coach(mode));
  }

  async newGuesser(mode: Mode): Promise<Guesser> {
    const { Guesser } = await import('@arbitro/domain-capoccione/coach');
    return new Guesser(await this.coachFor(mode));
  }

  async averageBets(mode: Mode): Promise<number> {
    return (await import('@arbitro/domain-capoccione/coach')).averageBets(mode);
  }

  /** The text that answers the move `aiuto`. */
  async hintText({ mode, bets }: GameView, style: TextStyle): Promise<string> {
    const hint = (await this.coachFor(mode)).hint(bets);
    return hint.ok ? drawHint(hint.value, style) : hint.refusal.message;
  }
}
