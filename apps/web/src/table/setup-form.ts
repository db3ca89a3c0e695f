// The values of the form that sets up a table, and the request that they become.
import { PRESETS, type RuleSet } from '@arbitro/domain-uno';
import { DEFAULT_BOT_LEVEL } from './bot-levels.js';
import { storedPlayerName, usableName } from './player-name.js';
import type { LabelledOption } from './segmented-control.js';
import type { NewTable } from './tables-api.js';

export interface SetupForm {
  readonly name: string;
  readonly opponents: 'friends' | 'bots';
  /** The text in the field for the number of bots. */
  readonly botCount: string;
  readonly botLevel: string;
  /** A number is the points that win the match. */
  readonly goal: number | 'one-round' | 'custom';
  /** The text in the field that is shown for a custom goal. */
  readonly customPoints: string;
  readonly secondsPerMove: number | undefined;
  readonly rules: RuleSet;
  /** How long a bot waits before it moves. */
  readonly paceMs: number;
  readonly challenges: boolean;
  readonly calls: boolean;
  /** Whether friends may ask for a seat after the first deal. */
  readonly latecomers: boolean;
}

type OptionsFor<Field extends keyof SetupForm> = readonly LabelledOption<SetupForm[Field]>[];

export const OPPONENT_OPTIONS: OptionsFor<'opponents'> = [
  { value: 'friends', label: 'Friends' },
  { value: 'bots', label: 'Bots' },
];

export const GOAL_OPTIONS: OptionsFor<'goal'> = [
  { value: 'one-round', label: 'One round' },
  { value: 200, label: '200' },
  { value: 500, label: '500' },
  { value: 'custom', label: 'Other' },
];

export const CLOCK_OPTIONS: OptionsFor<'secondsPerMove'> = [
  { value: undefined, label: 'No limit' },
  { value: 15, label: '15 s' },
  { value: 30, label: '30 s' },
  { value: 60, label: '60 s' },
];

export const PACE_OPTIONS: OptionsFor<'paceMs'> = [
  { value: 900, label: 'Brisk' },
  { value: 1600, label: 'Steady' },
  { value: 2500, label: 'Calm' },
];

export const initialSetupForm = (): SetupForm => ({
  name: storedPlayerName.get(),
  opponents: 'friends',
  botCount: '3',
  botLevel: DEFAULT_BOT_LEVEL,
  goal: 500,
  customPoints: '300',
  secondsPerMove: undefined,
  rules: PRESETS.official,
  paceMs: 900,
  challenges: true,
  calls: true,
  latecomers: true,
});

function matchLengthOf({ goal, customPoints }: SetupForm): { rounds: number } | { points: number } {
  if (goal === 'one-round') return { rounds: 1 };
  return { points: goal === 'custom' ? Number(customPoints) : goal };
}

export function newTableOf(form: SetupForm): NewTable {
  return {
    name: usableName(form.name),
    level: form.botLevel,
    clock: form.secondsPerMove,
    rule: form.rules,
    pace: form.paceMs,
    challenges: form.challenges,
    calls: form.calls,
    latecomers: form.opponents === 'friends' && form.latecomers,
    ...matchLengthOf(form),
    // The form lists every rule that it wants, so it asks for the preset that adds none.
    preset: 'kata',
  };
}
