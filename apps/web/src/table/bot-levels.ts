import { LEVELS, type Level } from '@arbitro/domain-uno';
import { asTitle } from '../text.js';
import type { LabelledOption } from './segmented-control.js';

export const DEFAULT_BOT_LEVEL: Level = 'house';

/** Any other level is shown under its own name. */
const LEVEL_LABELS: Partial<Record<string, string>> = {
  random: 'Easy',
  house: 'Normal',
} satisfies Partial<Record<Level, string>>;

export const botLevelLabel = (level: string): string => LEVEL_LABELS[level] ?? asTitle(level);

export const BOT_LEVEL_OPTIONS: readonly LabelledOption<string>[] = LEVELS.map((level) => ({
  value: level,
  label: botLevelLabel(level),
}));
