import type { GameView, Mode } from '@arbitro/domain-capoccione';
import type { Coach, Guesser } from '@arbitro/domain-capoccione/coach';
import { injectable } from 'inversify';
import type { TextStyle } from '../host/terminal.js';
import { drawHint } from './views/hint.js';

/** Loads the solver when first asked for, and keeps each mode's coach with what it has worked out. */
@injectable()
export class Coaches {
  private readonly coaches: Partial<Record<Mode, Coach>> = {};

  async of(mode: Mode): Promise<Coach> {
    const { Coach } = await import('@arbitro/domain-capoccione/coach');
    return (this.coaches[mode] ??= new Coach(mode));
  }

  async guesser(mode: Mode): Promise<Guesser> {
    const { Guesser } = await import('@arbitro/domain-capoccione/coach');
    return new Guesser(await this.of(mode));
  }

  async averageOf(mode: Mode): Promise<number> {
    return (await import('@arbitro/domain-capoccione/coach')).averageBets(mode);
  }

  /** The answer to `aiuto`. */
  async hintFor({ mode, bets }: GameView, style: TextStyle): Promise<string> {
    const hint = (await this.of(mode)).hint(bets);
    return hint.ok ? drawHint(hint.value, style) : hint.refusal.message;
  }
}
