import type { GameView, Mode } from '@arbitro/domain-capoccione';

export const MODE_TITLES: Record<Mode, string> = { partita: 'Partita', allenamento: 'Allenamento' };

export function titleOf({ mode, daily, dodging, retriedFrom }: GameView): string {
  if (daily) return `Puzzle of ${daily}`;
  if (dodging) return `${MODE_TITLES[mode]}, dodging`;
  if (retriedFrom) return `${MODE_TITLES[mode]}, again from bet ${retriedFrom}`;
  return MODE_TITLES[mode];
}
