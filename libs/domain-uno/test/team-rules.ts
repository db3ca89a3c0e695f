// Rules such as a team would write. The model has its own version of each, in model-rules.ts.
import { createUno } from '../src/index.js';
import { actionOf } from './notation.js';

const isWild = ({ face }) => face === 'joker' || face === '+4';

export const TEAM_RULES = [
  {
    name: 'no-wild-finish',
    summary: 'Nobody goes out on a wild.',
    forbids: ({ table, seat, action }) =>
      action.kind === 'play' &&
      table.hands[seat] === 1 &&
      isWild(action.card) &&
      'a wild may not be the last card',
  },
  {
    name: 'never-blue',
    summary: 'Nobody calls blue on a wild.',
    forbids: ({ action }) =>
      action.kind === 'play' &&
      isWild(action.card) &&
      action.card.colour === 'blue' &&
      'blue may not be called',
  },
  {
    name: 'frozen-pile',
    summary: 'Nobody draws right after a skip.',
    forbids: ({ table: { top, after }, action }) =>
      action.kind === 'draw' &&
      top.face === 'skip' &&
      ['play', 'double'].includes(after.kind) &&
      'the pile is frozen',
  },
  {
    name: 'skip-deflects',
    summary: 'A skip passes a waiting penalty on.',
    needs: ['stacking'],
    excuses: ({ action }, code) => code === 'penalty-pending' && action.card.face === 'skip',
  },
  {
    name: 'free-fives',
    summary: 'A 5 goes on any card, from anyone.',
    excuses: ({ action }, code) =>
      code !== 'penalty-pending' && action.kind === 'play' && action.card.face === '5',
  },
  {
    name: 'volunteer',
    summary: 'Anyone may take a waiting penalty.',
    needs: ['stacking'],
    excuses: ({ table, action }) => action.kind === 'draw' && table.penalty > 0,
  },
  {
    name: 'lively-numbers',
    summary: 'A 0 turns the order round, and a 7 deals two cards.',
    effect: ({ action }) => ({ 0: 'reverse', 7: '+2' })[action.card.face],
  },
  {
    name: 'tame-four',
    summary: 'A +4 that calls green only skips.',
    effect: ({ action: { card } }) => card.face === '+4' && card.colour === 'green' && 'skip',
  },
];

/** The library with all of these rules. */
export const team = createUno({ rules: TEAM_RULES });

/** The library with one more rule, which is named `ours` and has these fields. */
export const unoWith = (fields) =>
  createUno({ rules: [{ name: 'ours', summary: 'Our rule.', ...fields }] });

/** Checks Ada's first action against a red 7, at a table where the rule `ours` is on. */
export function checkFirstAction(uno, line) {
  const table = uno.openTable(['Ada', 'Ben'], { face: '7', colour: 'red' }, ['ours']);
  return uno.checkAction(table, actionOf(line));
}
