export default [
  {
    name: 'frozen',
    summary: 'Nobody <b>moves</b>.',
    needs: ['stacking', 'quiet-opener'],
    forbids: ({ action }) => action.kind !== 'round' && 'nobody moves',
  },
];
