// Lets a test write a log in the game's own notation, and have it refereed.
// A parameter named `uno` takes what `createUno` returns, for a test with a team's rules.
import { parseAction, refereeLog, replayMatch } from '../src/index.js';
import { preambleOf } from './model.js';

/** Turns a log that is written with " / " between its lines into a real one. */
export function log(text) {
  const lines = text.trim().split(/\s+\/\s+|\s*\n\s*/);
  return `${lines.join('\n')}\n`;
}

// The header and the names, for a log with two, three or four players.
export const TWO = '2 players / Alice / Bob';
export const THREE = '3 players / Alice / Bob / Carol';
export const FOUR = '4 players / Alice / Bob / Carol / Dave';

/** The log of a generated game or match. */
export const logOf = (game) => `${[...preambleOf(game), ...game.moves].join('\n')}\n`;

export const actionOf = (line) => parseAction(line).value;

/** A `LogReader` that gives these chunks of text. */
export const reader = (...chunks) => ({
  async *read() {
    yield* chunks;
  },
});

/** Referees a log, which is one string or a list of chunks. */
export async function referee(chunks, options = {}, uno = { refereeLog }) {
  let transcript = '';
  const output = {
    async write(text) {
      transcript += text;
    },
  };
  const error = await uno.refereeLog(reader(...[chunks].flat()), output, options);
  return { transcript, error };
}

/** The referee's remarks on the last line of a log, such as "Alice 6 cards left / Bob to play". */
export async function lastRemarks(text, rules = [], uno = undefined) {
  const { transcript, error } = await referee(log(text), { rules }, uno);
  if (error) throw new Error(error.message);
  const lines = transcript.trimEnd().split('\n');
  const remarks = lines.slice(lines.findLastIndex((line) => !line.startsWith('#')) + 1);
  return remarks.map((remark) => remark.slice('# '.length)).join(' / ');
}

export const lastStep = (text, rules = []) => replayMatch(log(text), { rules }).steps.at(-1);

/** A repeatable replacement for `Math.random`: a linear congruential generator. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}
