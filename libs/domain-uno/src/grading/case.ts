import { isNumber } from '../game/card.js';
import { OPEN, SETTLED, type Point } from './points.js';
import type { Case } from './ports.js';
import { perform, type Line, type Script } from './script.js';

const RULES: Partial<Record<Point, string>> = { ...SETTLED, ...OPEN };
const ECHO = 'The program repeats each line of the log, adds its # lines, and prints nothing else.';

export const pointsOfAll = (lines: readonly Line[]): Set<Point> =>
  new Set(lines.flatMap(({ points }) => points));

/** `upTo` moves were enough to show the failure, if the program's output can be believed. */
function* cuts(script: Script, lines: readonly Line[], upTo: number): Generator<Script> {
  const { names, beats } = script;
  if (upTo < beats.length) yield { ...script, beats: beats.slice(0, upTo) };
  const sizes = [1];
  while (sizes.at(-1)! * 2 < beats.length) sizes.push(sizes.at(-1)! * 2);
  for (const size of sizes.filter((each) => each < beats.length)) {
    const top = lines.at(-size - 1)!.top!;
    yield {
      names,
      opening: isNumber(top) ? top : { ...top, face: '7' },
      beats: beats.slice(-size),
    };
    yield { ...script, beats: beats.slice(0, size) };
  }
  for (let players = 2; players < names.length; players++)
    yield { ...script, names: names.slice(0, players) };
  for (const size of sizes.reverse())
    for (let at = 0; at < beats.length; at += size)
      yield { ...script, beats: beats.toSpliced(at, size) };
}

export function caseOf(script: Script, lines: readonly Line[] = perform(script)): Case {
  // For each line of the transcript, the line of the log that it belongs to.
  const owners = lines.flatMap(({ remarks }, i) => remarks.split('\n').map(() => i));
  const ownerOf = (line: number): number => owners[line - 1] ?? lines.length - 1;
  return {
    args: [],
    input: lines.map(({ text }) => `${text}\n`).join(''),
    expected: lines.map(({ text, remarks }) => `${text}\n${remarks}`).join(''),
    ruleAt(line, got) {
      const isRemark = line > 1 && owners[line - 1] === owners[line - 2];
      if (!isRemark && !got?.startsWith('#') && !(got === null && line > 1)) return ECHO;
      // A # line too many belongs to the move before.
      return RULES[
        lines[ownerOf(isRemark || got === null ? line : Math.max(line - 1, 1))]!.points[0]!
      ]!;
    },
    *smaller(line) {
      const allowed = pointsOfAll(lines).add('start').add('numbers');
      for (const cut of cuts(script, lines, Math.max(ownerOf(line) - script.names.length - 1, 0))) {
        const performed = perform(cut);
        if ([...pointsOfAll(performed)].every((point) => allowed.has(point)))
          yield caseOf(cut, performed);
      }
    },
  };
}
