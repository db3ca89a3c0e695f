// A team's own Uno rules, for `--rules-from`. docs/reference/own-rules.md explains them.
export default [
  {
    name: 'no-wild-finish',
    summary: 'Nobody goes out on a wild.',
    forbids: ({ table, seat, action }) =>
      action.kind === 'play' &&
      table.hands[seat] === 1 &&
      ['joker', '+4'].includes(action.card.face) &&
      'a wild may not be the last card',
  },
  {
    name: 'sleepy-eights',
    summary: 'An 8 skips the next player.',
    effect: ({ action }) => action.card.face === '8' && 'skip',
  },
];
