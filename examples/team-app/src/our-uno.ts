// The team's own Uno rule and its own bot.
import { createUno, defineRule, type Bot } from '@arbitro/domain-uno';

const zeroSkips = defineRule({
  name: 'zero-skips',
  summary: 'A 0 passes over the next player.',
  effect: ({ action }) => action.kind === 'play' && action.card.face === '0' && 'skip',
});

export const uno = createUno({ rules: [zeroSkips] });

export const rules = uno.chooseRules({ preset: 'official', rule: ['zero-skips'] });

/** This bot calls UNO whenever it can, and otherwise takes its first legal action. */
export const nonna: Bot = ({ you }) =>
  you.choices?.find(({ kind }) => kind === 'uno')?.action ?? you.actions[0];
