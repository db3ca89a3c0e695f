import { ModelEffects } from './model-effects.js';
import { ModelLegality } from './model-legality.js';
import { ModelTable } from './model-table.js';

/**
 * A second referee, which tests compare with the real one. It is written from the manual, and
 * shares no code with the library. A game is { players, opening }, with optional { cards, points }.
 */
export class Model {
  /** The lines of the transcript that follow the opening card. */
  transcript = [];

  constructor(game, rules) {
    this.table = new ModelTable(game, rules);
    this.legality = new ModelLegality(this.table);
    this.effects = new ModelEffects(this.table, this.transcript);
    const [face, colour] = game.opening.split(' ');
    this.effects.round({ seat: 0, face, colour });
  }

  /** Referees one line, which must be in the standard spelling. Returns whether it was legal. */
  read(line) {
    this.transcript.push(line);
    const action = parseLine(line, this.table.players);
    const verdict = this.legality.judge(action);
    if (verdict) this.transcript.push(`# ${verdict}`);

    // A round that is dealt too early is a fault, but it starts anyway.
    const isEarlyRound = action.kind === 'round' && verdict === 'wrong call';
    if (!verdict || isEarlyRound) this.effects[action.kind](action);
    else if (this.legality.waitsFor !== undefined)
      this.effects.say(this.legality.waitsFor, 'to play');
    else this.effects.sayWhoIsNext();
    return !verdict;
  }
}

/** A name that is not at the table gets the seat -1. */
function parseLine(line, players) {
  const words = line.split(' ');
  if (/^(\d|\+|skip|reverse|joker)/.test(line)) {
    const [face, colour, name] = words;
    return { kind: 'play', seat: players.indexOf(name), face, colour };
  }
  const [kind, name, ...rest] = words;
  const action = { kind, name, seat: players.indexOf(name) };
  switch (kind) {
    case 'hand':
      return { ...action, cards: rest.length > 0 ? rest.join(' ').split(', ') : [] };
    case 'challenge':
      return { ...action, outcome: rest[0] };
    case 'swap':
      return { ...action, otherSeat: players.indexOf(rest[0]) };
    case 'round':
      return { ...action, face: rest[0], colour: rest[1] };
    default:
      return action;
  }
}

/** The lines of a game's log, up to and including the opening card. */
export const preambleOf = ({ players, cards, points, opening }) => [
  `${players.length} players`,
  ...players,
  ...(cards ? [`${cards} cards`] : []),
  ...(points ? [`${points} points`] : []),
  opening,
];

/** The transcript that the model writes for a game and its `moves`. */
export function modelTranscript(game, rules) {
  const model = new Model(game, rules);
  for (const move of game.moves) model.read(move);
  return `${[...preambleOf(game), ...model.transcript].join('\n')}\n`;
}
