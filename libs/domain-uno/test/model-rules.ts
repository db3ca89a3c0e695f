// The model's account of the six house rules and of those in team-rules.ts, from their descriptions.
// A move is { kind, seat }, with the face and colour of its card if it has one.

export const isWild = (face) => face === 'joker' || face === '+4';
export const held = (face, colour) => (isWild(face) ? face : `${face} ${colour}`);

const isDrawnCard = ({ just }, { kind, seat, face, colour }) =>
  kind === 'play' && seat === just.drew && held(face, colour) === just.card;

export const NEEDS = {
  'force-play': ['play-drawn'],
  'draw-to-match': ['play-drawn', 'draw-again'],
  'two-on-four': ['stacking'],
  'skip-deflects': ['stacking'],
  volunteer: ['stacking'],
};

/** Of cards, draws and passes. */
export const FORBIDS = {
  'must-play': (model, { kind, seat }) =>
    (kind === 'draw' || (kind === 'pass' && !model.hasDrawn(seat))) && model.canPlay(seat),
  'force-play': (model, move) =>
    model.just.card && !isDrawnCard(model, move) && model.fits(model.just.drew, model.just.card),
  'draw-to-match'(model, { kind, seat }) {
    const { drew, card } = model.just;
    if (!card) return false;
    const isAnotherDraw = kind === 'draw' && seat === drew;
    return model.fits(drew, card) ? isAnotherDraw : !isAnotherDraw && !model.wrongDraw(drew);
  },
  'no-wild-finish': (model, { seat, face }) => isWild(face) && model.size(seat) === 1,
  'never-blue': (_, { face, colour }) => isWild(face) && colour === 'blue',
  'frozen-pile': ({ face, just }, { kind }) => kind === 'draw' && face === 'skip' && just.isCard,
};

export const FORBIDS_OPENING = {
  'fair-opening': (face) => face === '+4',
  'no-wild-opener': isWild,
};

/** By the check that is waived. */
export const EXCUSES = {
  turn: {
    'free-fives': (_, { face }) => face === '5',
    volunteer: ({ waiting }, { kind }) => kind === 'draw' && waiting > 0,
  },
  penalty: {
    'two-on-four': (model, { face }) => face === '+2' && model.face === '+4',
    'skip-deflects': (_, { face }) => face === 'skip',
  },
  match: { 'free-fives': (_, { face }) => face === '5' },
};

/** In the order in which they are asked. */
export const EFFECTS = {
  'quiet-opener': ({ kind }) => kind === 'round' && 'none',
  'lively-numbers': ({ face }) => (face === '0' ? 'reverse' : face === '7' && '+2'),
  'tame-four': ({ face, colour }) => face === '+4' && colour === 'green' && 'skip',
};
