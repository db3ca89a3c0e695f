import { isNumber } from '../game/card.js';
import type { Point } from './points.js';
import type { Case, Suspect } from './ports.js';
import { perform, type Line, type Script } from './script.js';
import { suspectsIn, topicsOf } from './suspects.js';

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
  const ownerOf = (line: number): number => owners[line - 1] ?? lines.length;
  const movesUpTo = (line: number): number => Math.max(ownerOf(line) - script.names.length - 1, 0);
  function suspectsAt(line: number, got: string | null): Suspect[] {
    const at = ownerOf(line);
    return suspectsIn(lines, at, at < lines.length ? line - 2 - owners.indexOf(at) : -1, got);
  }
  return {
    args: [],
    input: lines.map(({ text }) => `${text}\n`).join(''),
    expected: lines.map(({ text, remarks }) => `${text}\n${remarks}`).join(''),
    isAnswer: (text) => text.includes('#'),
    suspectsAt,
    ruleAt: (line, got) => suspectsAt(line, got)[0]!.rule,
    topicsBefore: (line) => lines.slice(script.names.length + 1, ownerOf(line)).flatMap(topicsOf),
    cutAfter: (line) => caseOf({ ...script, beats: script.beats.slice(0, movesUpTo(line)) }),
    *smaller(line) {
      const allowed = pointsOfAll(lines).add('start').add('numbers');
      for (const cut of cuts(script, lines, movesUpTo(line))) {
        const performed = perform(cut);
        if ([...pointsOfAll(performed)].every((point) => allowed.has(point)))
          yield caseOf(cut, performed);
      }
    },
  };
}
