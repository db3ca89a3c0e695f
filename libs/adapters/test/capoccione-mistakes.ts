// Typical mistakes of students, as edits to the Capoccione solution.
import { changeEachLine, OUTPUT, replace } from './solutions.js';

/** `prompt` is the source of an expression, which may use the index `i` of the reply. */
const addPrompts = (prompt) =>
  replace(
    OUTPUT,
    `'Segreto: ' + out.map((line, i) => ${prompt} + line + '\\n').join('') + 'Tentativo? '`,
  );

/**
 * `lostTopics` are the topics that the bug must cost. The smallest example of it in the report must
 * have at most `maxInputLines` lines of input.
 */
export const CAPOCCIONE_BUGS = [
  {
    name: 'prints nothing for no marks',
    lostTopics: ['marks'],
    maxInputLines: 3,
    edit: replace('out.push(Array(ok)', 'if (ok + quasi) out.push(Array(ok)'),
  },
  {
    name: 'says "Nada!" for no marks',
    lostTopics: ['marks'],
    maxInputLines: 3,
    edit: changeEachLine("line.trimEnd() || 'Nada!'"),
  },
  {
    name: 'puts a comma before the first QUASI',
    lostTopics: ['marks'],
    maxInputLines: 2,
    edit: replace("+ ' ' +", "+ (ok && quasi ? ',' : ' ') +"),
  },
  {
    name: 'says "Niente" for no marks',
    lostTopics: ['marks'],
    maxInputLines: 3,
    edit: replace('out.push(Array(ok)', "out.push(ok + quasi === 0 ? 'Niente' : Array(ok)"),
  },
  {
    name: 'ends each OK with a comma',
    lostTopics: ['marks'],
    maxInputLines: 2,
    edit: replace("Array(ok).fill('OK').join(',')", "'OK,'.repeat(ok)"),
  },
  {
    name: 'counts a peg twice',
    lostTopics: ['repeated colours'],
    maxInputLines: 2,
    edit: replace(' && left.splice(left.indexOf(peg), 1)', ''),
  },
  {
    name: 'counts a beccato as a quasi too',
    lostTopics: ['repeated colours'],
    maxInputLines: 2,
    edit: replace('left.includes(peg)', 'secret.includes(peg)'),
  },
  {
    name: 'says "Bravo!"',
    lostTopics: ['win'],
    maxInputLines: 2,
    edit: replace('Bravone!', 'Bravo!'),
  },
  {
    name: 'compares four pegs for the win',
    lostTopics: ['win'],
    maxInputLines: 2,
    edit: replace('bet === secret', 'bet.slice(0, 4) === secret.slice(0, 4)'),
  },
  {
    name: 'sees no win',
    lostTopics: ['win'],
    maxInputLines: 2,
    edit: replace('bet === secret', 'false'),
  },
  {
    name: 'wins in silence',
    lostTopics: ['win'],
    maxInputLines: 2,
    edit: replace("out.push('Bravone!');", ''),
  },
  {
    name: 'plays on after the win',
    lostTopics: ['win'],
    maxInputLines: 3,
    edit: replace("'Bravone!'); break;", "'Bravone!'); continue;"),
  },
  {
    name: 'allows a thirteenth bet',
    lostTopics: ['twelfth bet'],
    maxInputLines: 13,
    edit: replace('=== 12', '=== 13'),
  },
  {
    name: 'ends at the eleventh bet',
    lostTopics: ['twelfth bet'],
    maxInputLines: 12,
    edit: replace('=== 12', '=== 11'),
  },
  {
    name: 'shouts at the twelfth bet',
    lostTopics: ['twelfth bet'],
    maxInputLines: 13,
    edit: replace("'Game over')", "'Game over!')"),
  },
  {
    name: 'refuses a win at the twelfth bet',
    lostTopics: ['twelfth bet'],
    maxInputLines: 13,
    edit: replace('bet === secret)', "bet === secret && (wrong < 11 || mode !== 'partita'))"),
  },
  {
    name: 'shows the factory sequence',
    lostTopics: ['surrender'],
    maxInputLines: 2,
    edit: replace("' + secret)", "RVGGN')"),
  },
  {
    name: 'crashes on a surrender',
    lostTopics: ['surrender'],
    maxInputLines: 2,
    edit: replace("' + secret)", "' + segreto)"),
  },
  {
    name: 'limits an allenamento',
    lostTopics: ['allenamento'],
    maxInputLines: 13,
    edit: replace(" && mode === 'partita'", ''),
  },
  {
    name: 'assumes five pegs',
    lostTopics: ['allenamento'],
    maxInputLines: 2,
    edit: replace('secret.length - left', '5 - left'),
  },
];

/** A test applies a slip together with a bug, so these edits must not touch the same code. */
export const CAPOCCIONE_SLIPS = [
  { name: 'says goodbye', kinds: ['end of input'], edit: replace(OUTPUT, `${OUTPUT} + '\\nCiao'`) },
  {
    name: 'prompts on the line of the reply',
    kinds: ['prompt'],
    edit: addPrompts("'Tentativo? '"),
  },
  {
    name: 'numbers its prompts',
    kinds: ['prompt'],
    edit: addPrompts("'Tentativo ' + (i + 1) + '> '"),
  },
  { name: 'prompts on a line of its own', kinds: ['prompt'], edit: addPrompts("'Tentativo:\\n'") },
  {
    name: 'leaves a line before its prompt',
    kinds: ['prompt', 'spaces'],
    edit: addPrompts("(i ? '\\n' : '') + 'Tentativo? '"),
  },
  { name: 'prompts with dots', kinds: ['prompt'], edit: addPrompts("'Tocca a te... '") },
  {
    name: 'greets, and prompts without punctuation',
    kinds: ['prompt'],
    edit: replace(
      OUTPUT,
      "'Benvenuto!\\n' + out.map((line) => 'Tocca a te\\n' + line + '\\n').join('') + 'Tocca a te'",
    ),
  },
  { name: 'leaves empty lines', kinds: ['spaces'], edit: changeEachLine("line + '\\n'") },
  {
    name: 'drops the space before a lone QUASI',
    kinds: ['spaces'],
    edit: changeEachLine('line.trim()'),
  },
  {
    name: 'writes "OK, OK"',
    kinds: ['spaces'],
    edit: changeEachLine("line.replaceAll(',', ', ')"),
  },
  {
    name: 'writes "_quasi"',
    kinds: ['letter case'],
    edit: changeEachLine("line.toLowerCase().replace(/^ q/, '_q')"),
  },
  {
    name: 'colours every reply',
    kinds: ['colour codes'],
    edit: changeEachLine("'\\x1b[33m' + line + '\\x1b[0m'"),
  },
];
