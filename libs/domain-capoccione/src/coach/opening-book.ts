// Written by `npm run opening-book`, and recomputed by a test.
export const OPENING_BOOK = {
  partita: { bet: 'RRNNV', total: 3954 },
  allenamento: { bet: 'RRNV', total: 905 },
};
