// The model's own version of the six built-in house rules, and of the rules in team-rules.ts.
// Each is written from the rule's description, and shares no code with it.
// A move is { kind, seat }, and a card adds { face, colour }.
import { heldAs, isWild } from './model-cards.js';

/** The rules that each rule turns on. */
export const NEEDS = {
  'force-play': ['play-drawn'],
  'draw-to-match': ['play-drawn', 'draw-again'],
  'two-on-four': ['stacking'],
  'skip-deflects': ['stacking'],
  volunteer: ['stacking'],
};

/** Whether a rule forbids a card, a draw or a pass. */
export const FORBIDS = {
  'must-play'(table, { kind, seat }, legality) {
    const avoidsPlaying = kind === 'draw' || (kind === 'pass' && !table.hasJustDrawn(seat));
    return avoidsPlaying && legality.canPlayAnyCard(seat);
  },
  'force-play'(table, move, legality) {
    const { drawnBy, drawnCard } = table.latest;
    if (!drawnCard) return false;
    const playsDrawnCard =
      move.kind === 'play' && move.seat === drawnBy && heldAs(move) === drawnCard;
    const isBluff = drawnCard === '+4' && table.holdsColour(drawnBy, table.top.colour);
    return !playsDrawnCard && !isBluff && legality.canPlay(drawnBy, drawnCard);
  },
  'draw-to-match'(table, { kind, seat }, legality) {
    const { drawnBy, drawnCard } = table.latest;
    if (!drawnCard) return false;
    const drawsAgain = kind === 'draw' && seat === drawnBy;
    if (legality.canPlay(drawnBy, drawnCard)) return drawsAgain;
    return !drawsAgain && legality.canDraw(drawnBy);
  },
  'no-wild-finish': (table, { seat, face }) => isWild(face) && table.handSize(seat) === 1,
  'never-blue': (_, { face, colour }) => isWild(face) && colour === 'blue',
  'frozen-pile': ({ top, latest }, { kind }) =>
    kind === 'draw' && top.face === 'skip' && latest.isCard,
};

/** When one of these rules forbids a move, the player who has just drawn must act first. */
export const WAITS_FOR_DRAWER = ['force-play', 'draw-to-match'];

const FORBIDS_OPENING = {
  'fair-opening': (face) => face === '+4',
  'no-wild-opener': isWild,
};

export const mayOpen = (face, rules) => !rules.some((rule) => FORBIDS_OPENING[rule]?.(face));

/** Whether a rule lets a move skip a check. The outer keys are the checks. */
export const EXCUSES = {
  turn: {
    'free-fives': (_, { face }) => face === '5',
    volunteer: ({ penalty }, { kind }) => kind === 'draw' && penalty > 0,
  },
  penalty: {
    'two-on-four': ({ penaltyFace }, { face }) => face === '+2' && penaltyFace === '+4',
    'skip-deflects': (_, { face }) => face === 'skip',
  },
  match: { 'free-fives': (_, { face }) => face === '5' },
};

/** The effect that a rule gives a card in place of its own. The first rule that gives one wins. */
export const EFFECTS = {
  'quiet-opener': ({ kind }) => kind === 'round' && 'none',
  'lively-numbers': ({ face }) => ({ 0: 'reverse', 7: '+2' })[face],
  'tame-four': ({ face, colour }) => face === '+4' && colour === 'green' && 'skip',
};
