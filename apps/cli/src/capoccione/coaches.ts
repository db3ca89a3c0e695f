import type { Mode } from '@arbitro/domain-capoccione';
import type { Coach } from '@arbitro/domain-capoccione/coach';
import { injectable } from 'inversify';

/** Loads the solver when first asked for, and keeps each mode's coach with what it has worked out. */
@injectable()
export class Coaches {
  private readonly coaches: Partial<Record<Mode, Coach>> = {};

  async of(mode: Mode): Promise<Coach> {
    const { Coach } = await import('@arbitro/domain-capoccione/coach');
    return (this.coaches[mode] ??= new Coach(mode));
  }
}
