// The notation in which the fixed cases are written. A case is a secret followed by the moves:
//
//   RRRRN RRRRV arrenditi       The secret is RRRRN. Ignaro bets RRRRV, and then gives up.
//   RRRN RRRV                   A secret of four colours makes the game an allenamento.
//   RRRRN RRRRV / GGGGV GGGGV   After `/`, Mastro sets a new secret.
//   factory>NNNNV arrenditi     The secret before `>` is refused. `factory` is the factory sequence.
//   - arrenditi                 Mastro sets no secret.
import { MODES } from '../game/mode.js';
import { COLOURS } from '../game/sequence.js';
import { FACTORY_SEQUENCE } from '../steps/requirements.js';
import type { ExamOptions } from './exam-types.js';
import type { Scenario, Turn } from './scenario.js';

/** Only sequences are written in capital letters. */
const SEQUENCE = /[A-Z]+/g;

export function parseScenario(notation: string, upTo: number): Scenario {
  const turns = notation.replaceAll('factory', FACTORY_SEQUENCE).split(' / ').flatMap(parseTurns);
  const isAllenamento = turns[0]!.secrets[0]?.length === MODES.allenamento.length;
  return { upTo, mode: isAllenamento ? 'allenamento' : 'partita', turns };
}

function parseTurns(secretAndMoves: string): Turn[] {
  const [secretText = '', ...moves] = secretAndMoves.split(' ');
  const secrets = secretText === '-' ? [] : secretText.split('>');
  return moves.map((move) => ({ secrets, move }));
}

/** Whether a case has any sequence that `varyColours` would change. */
export const canVary = (notation: string): boolean => notation.match(SEQUENCE) !== null;

/**
 * Swaps the colours at random, and rotates all sequences by the same number of places. The case
 * tests the same thing as before, but a program cannot know it by heart. `factory` stays as it is.
 */
export function varyColours(notation: string, random: ExamOptions['random']): string {
  const initials: string[] = COLOURS.map(({ initial }) => initial);
  const shuffledInitials = initials
    .map((initial) => ({ initial, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ initial }) => initial);
  const rotation = Math.floor(random() * MODES.allenamento.length);
  return notation.replace(SEQUENCE, (sequence) => {
    const pegs = [...sequence].map((peg) => shuffledInitials[initials.indexOf(peg)]);
    return [...pegs.slice(rotation), ...pegs.slice(0, rotation)].join('');
  });
}
