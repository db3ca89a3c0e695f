// Which topic a wrong line of a transcript is about, and which rule it breaks.
import { isNumber, isWild } from '../game/card.js';
import { AFTER_REVERSE, OPEN, SETTLED } from './points.js';
import type { Suspect } from './ports.js';
import type { Line } from './script.js';

const RULES: Record<string, string> = {
  ...SETTLED,
  ...OPEN,
  [AFTER_REVERSE]:
    'After a reverse, a skip, a +2 or a +4 hits the next player in the new direction.',
};
const ECHO = 'The program repeats each line of the log, adds its # lines, and prints nothing else.';
const FITS = 'Any card, an action card too, goes on a top card of its colour or of its face.';
const ON_TOP = 'A card that is laid becomes the top card.';

const suspect = (topic: string, rule = RULES[topic]!): Suspect => ({ topic, rule });
const kindOf = ({ points }: Line): string => points.at(-1)!;
const isOpen = ({ points }: Line): boolean => points[0]! in OPEN;
const wins = ({ remarks }: Line): boolean => remarks.endsWith(' wins\n');
const leavesTheTop = (line: Line): boolean => /^(draw|wrong)/.test(kindOf(line));

/** The topics that a line of the log shows. */
export function topicsOf(line: Line): string[] {
  if (isOpen(line)) return [line.points[0]!];
  const kind = kindOf(line);
  const isBackwards = line.isReversed && ['skip', '+2', '+4'].includes(kind);
  return [...(wins(line) ? ['win'] : []), kind, ...(isBackwards ? [AFTER_REVERSE] : [])];
}

/** A program that cannot read a kind of move fails on it even where it is refused. */
function unreadIn({ card, remarks }: Line): string[] {
  if (!remarks.startsWith('# wrong') || (card && isNumber(card))) return [];
  return [card?.face.replace('joker', 'wilds') ?? 'draw'];
}

/** A move can leave a program in a wrong state that only a later one shows. The latest comes first. */
const earlier = (before: readonly Line[]): Suspect[] =>
  before
    .flatMap(topicsOf)
    .filter((topic) => topic !== 'start' && topic !== 'numbers')
    .reverse()
    .map((topic) => suspect(topic));

/** The program has refused a card that fits, or taken one that does not. */
function ofMatching(line: Line, before: readonly Line[]): Suspect[] {
  const { card } = line;
  const kind = kindOf(line);
  if (!card || isWild(card)) return [suspect(kind)];
  const laidAt = before.findLastIndex((each) => !leavesTheTop(each));
  const [layer, since] = [before[laidAt]!, earlier(before.slice(laidAt + 1))];
  const top = layer.top!;
  const fits = kind !== 'wrong card';
  const matching = suspect('wrong card', fits ? FITS : undefined);
  if (isWild(top)) {
    const called = ['wilds', ...topicsOf(layer)].map((topic) => suspect(topic, RULES.wilds));
    const looksAlike = top.face === '+4' && /[+4]/.test(card.face);
    return looksAlike && !fits
      ? [matching, ...called]
      : [...called, ...since, ...(fits ? [matching] : [])];
  }
  if (card.face === top.face) return [matching, ...since];
  return [
    ...(fits && !isNumber(card) ? [suspect(kind, FITS)] : []),
    matching,
    ...since,
    ...earlier([layer]).map(({ topic }) => suspect(topic, `${ON_TOP} ${matching.rule}`)),
  ];
}

/** A wrong `#` line of this move, counted from 0. */
function ofRemark(line: Line, before: readonly Line[], remark: number, got: string): Suspect[] {
  const kind = kindOf(line);
  if (isOpen(line)) return [suspect(line.points[0]!)];
  if (kind === 'start' || kind === 'after the win') return [suspect(kind)];
  if (remark === 0 && /wrong\s*player/i.test(got) && kind !== 'wrong player')
    return [suspect('wrong player'), ...earlier(before)];
  if (
    remark === 0 &&
    (kind === 'wrong card' ? /left/i : /wrong\s*card/i).test(got) &&
    kind !== 'wrong player'
  )
    return ofMatching(line, before);
  if (kind.startsWith('wrong')) {
    const unread = got === '' ? unreadIn(line) : [];
    return [...[kind, ...unread].map((topic) => suspect(topic)), ...earlier(before)];
  }

  const isCount = remark === 0 && line.card !== undefined && got !== '';
  const own = topicsOf(line).map((topic) =>
    suspect(topic, isCount && topic !== 'win' ? RULES.numbers : undefined),
  );
  const win = line.points.includes('win') ? [suspect('win')] : [];
  const isOfTheWin = isCount || /win/i.test(got);
  return [
    ...(isOfTheWin ? [...win, ...own] : [...own, ...win]),
    suspect('numbers'),
    ...earlier(before),
  ];
}

/** `at` is the line of the log, or one past them; `remark` is -1 for that line's own echo. */
function suspectsOf(
  lines: readonly Line[],
  at: number,
  remark: number,
  got: string | null,
): Suspect[] {
  const [line, before] = [lines[at], lines.slice(0, at)];
  const isRemark = got?.trimStart().startsWith('#') === true;
  if (remark >= 0) return ofRemark(line!, before, remark, got ?? '');
  if (line && got === null) {
    const rule = kindOf(line) === 'after the win' ? undefined : ECHO;
    const topics = [...topicsOf(line), ...unreadIn(line)];
    return [...topics.map((topic) => suspect(topic, rule)), ...earlier(before)];
  }
  // A # line too many belongs to the move before.
  if (isRemark && at > 0 && !line?.remarks.startsWith(`${got}\n`))
    return ofRemark(lines[at - 1]!, before.slice(0, -1), Infinity, got!);
  const near = lines.slice(Math.max(at - 1, 0), at + 1).reverse();
  return ['start', ...near.flatMap(topicsOf)].map((topic) => suspect(topic, ECHO));
}

/** Each topic once, the likeliest first. */
export const suspectsIn: typeof suspectsOf = (...place) =>
  suspectsOf(...place).filter(
    ({ topic }, i, all) => all.findIndex((other) => other.topic === topic) === i,
  );
