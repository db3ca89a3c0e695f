import fc from 'fast-check';
import { refereeLog, replayLog, RULE_NAMES } from '../src/index.js';
import { preambleOf } from './model.js';

/** A log written on one line, with " / " for its line ends. */
export const log = (text) =>
  `${text
    .trim()
    .split(/\s+\/\s+|\s*\n\s*/)
    .join('\n')}\n`;

export const TWO = '2 players / Alice / Bob';
export const THREE = '3 players / Alice / Bob / Carol';
export const FOUR = '4 players / Alice / Bob / Carol / Dave';

export const reader = (...chunks) => ({
  async *read() {
    yield* chunks;
  },
});

export async function referee(chunks, options = {}, uno = { refereeLog }) {
  let transcript = '';
  const output = { write: async (text) => void (transcript += text) };
  const error = await uno.refereeLog(reader(...[chunks].flat()), output, options);
  return { transcript, error };
}

/** The referee's remarks on the last line of a log, as "Alice 6 cards left / Bob to play". */
export async function lastRemarks(text, rules = [], uno = undefined) {
  const { transcript, error } = await referee(log(text), { rules }, uno);
  if (error) throw new Error(error.message);
  const lines = transcript.trimEnd().split('\n');
  const remarks = lines.slice(lines.findLastIndex((line) => !line.startsWith('#')) + 1);
  return remarks.map((remark) => remark.slice(2)).join(' / ');
}

export const lastStep = (text, rules = []) => replayLog(log(text), rules).steps.at(-1);

/** Each rule alone, each pair, a seeded sample of larger sets, and all of them at once. */
export function ruleSetsOf(names, sampled = 150) {
  const pairs = names.flatMap((one, i) => names.slice(i + 1).map((other) => [one, other]));
  const step = Math.floor(pairs.length / runs(pairs.length));
  return [
    [],
    ...names.map((name) => [name]),
    ...pairs.filter((_, i) => i % step === 0),
    ...fc.sample(fc.subarray([...names], { minLength: 3 }), { numRuns: runs(sampled), seed: 1 }),
    [...names],
  ];
}

export const RULE_SETS = ruleSetsOf(RULE_NAMES);

/** The rules that came before any was written as a team's. */
export const FIRST_RULES = RULE_NAMES.slice(0, RULE_NAMES.indexOf('must-play'));

export const anyRules = fc.subarray(FIRST_RULES);

// Few kinds of card, so that matches, twins and stacks are common.
const anyCard = fc
  .tuple(
    fc.constantFrom('0', '5', '+2', 'skip', 'reverse', 'joker', '+4'),
    fc.constantFrom('red', 'red', 'blue'),
  )
  .map((words) => words.join(' '));

export const anyGame = fc.integer({ min: 2, max: 4 }).chain((count) => {
  const players = ['Alice', 'Bob', 'Carol', 'Dave'].slice(0, count);
  const action = fc.oneof(
    { arbitrary: anyCard, weight: 5 },
    { arbitrary: fc.constant('draw'), weight: 1 },
  );
  const move = fc
    .tuple(action, fc.constantFrom(...players, ...players, 'Zed'))
    .map((words) => words.join(' '));
  return fc.record({
    players: fc.constant(players),
    opening: anyCard.filter((card) => !card.startsWith('+4')),
    moves: fc.array(move, { maxLength: 150, size: 'max' }),
  });
});

export const logOf = (game) => `${[...preambleOf(game), ...game.moves].join('\n')}\n`;

export function seeded(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}
