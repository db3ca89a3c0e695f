// The lines of an output that answer nothing.
import type { Case } from '@arbitro/domain-uno/grading';
import type { Said } from './slips.js';

/** No program has more greetings and prompts than this, but one may print without end. */
const MOST_HEARD = 100;
const HEARD_LENGTH = 200;

/** Whether a line answers nothing, where that line is expected, or none. */
export type IsAside = (said: Said, expected: string | undefined) => boolean;

/** A prompt may count the turns. */
const bare = (prompt: string): string => prompt.replace(/[\d\s]/g, '');

/** A line of digits is not an empty one, and may be an answer. */
const keyOf = (line: string): string => (bare(line) || line).slice(0, HEARD_LENGTH);

/** A program's greetings, empty lines and prompts with no sign, known by having stood before a right reply. */
export class Chatter {
  private readonly heard = new Set<string>();

  add({ prompt, answer }: Said): void {
    if (this.heard.size < MOST_HEARD) this.heard.add(structuredClone(keyOf(prompt + answer)));
  }

  has({ prompt, answer }: Said): boolean {
    return this.heard.has(keyOf(prompt + answer));
  }
}

/** Tells the lines that answer nothing from the empty answers: a prompt alone, or a spacer. */
export function asidesIn(lines: readonly Said[], tried: Case, chatter: Chatter): IsAside {
  if (tried.isAnswer?.('') === false) return ({ answer }) => answer === '';
  const inline = [
    ...new Set(lines.flatMap(({ prompt, answer }) => (prompt && answer ? bare(prompt) : []))),
  ];
  function precedesAnswers(said: Said | undefined): boolean {
    const prompt = bare(said?.prompt ?? '');
    return !!prompt && inline.some((each) => each.endsWith(prompt) || prompt.endsWith(each));
  }
  return (said, expected) => {
    if (said.answer !== '') return chatter.has(said);
    if (expected === undefined) return true;
    if (said.prompt) return !precedesAnswers(said);
    return precedesAnswers(lines[said.line]) || (expected !== '' && chatter.has(said));
  };
}

/** Where a reply with words is due, also passes over an empty line, and one that holds no answer. */
export const patiently =
  (isAside: IsAside, tried: Case): IsAside =>
  (said, expected) =>
    isAside(said, expected) ||
    (!!expected && (said.answer === '' ? !said.prompt : !tried.isAnswer?.(said.answer)));
