// What the team brings to the game: a rule, and a bot.
import { createUno, defineRule, type Bot } from '@arbitro/domain-uno';

const zeroSkips = defineRule({
  name: 'zero-skips',
  summary: 'A 0 passes over the next player.',
  effect: ({ action }) => action.kind === 'play' && action.card.face === '0' && 'skip',
});

export const uno = createUno({ rules: [zeroSkips] });

export const rules = uno.chooseRules({ preset: 'official', rule: ['zero-skips'] });

/** Calls when she can, and otherwise does the first thing that she may. */
export const nonna: Bot = ({ you }) =>
  you.choices?.find(({ kind }) => kind === 'uno')?.action ?? you.actions[0];
