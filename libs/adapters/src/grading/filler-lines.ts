// A filler is a line of output that answers nothing: a greeting, a prompt on a line of its own, or
// an empty line for spacing. In Capoccione an empty line can also be an answer (a bet with no
// marks), so most of this file is about telling the two apart.
import type { Case } from '@arbitro/domain-uno/grading';
import type { OutputLine } from './output-line.js';

/** No real program has more greetings and prompts than this, but a broken one may print without end. */
const MAX_KNOWN_FILLERS = 100;
const MAX_FILLER_LENGTH = 200;

/** Decides whether a line is a filler. `expected` is the next expected line, if any is left. */
export type FillerTest = (line: OutputLine, expected: string | undefined) => boolean;

/** Prompts are compared without their digits, because a prompt may count the turns. */
const withoutDigitsAndSpaces = (text: string): string => text.replace(/[\d\s]/g, '');

/** Remembers the fillers that one program has printed before a right answer, in any case so far. */
export class KnownFillers {
  private readonly keys = new Set<string>();

  add(line: OutputLine): void {
    // The key is copied, because a slice of a string keeps the whole output in memory.
    if (this.keys.size < MAX_KNOWN_FILLERS) this.keys.add(structuredClone(keyOf(line)));
  }

  has(line: OutputLine): boolean {
    return this.keys.has(keyOf(line));
  }
}

function keyOf({ prompt, answer }: OutputLine): string {
  const text = prompt + answer;
  // A line of only digits keeps them. It may be an answer, and must not look like an empty line.
  return (withoutDigitsAndSpaces(text) || text).slice(0, MAX_FILLER_LENGTH);
}

/** Makes a test that takes a line of this output for a filler only if there is evidence for it. */
export function strictFillerTest(
  lines: readonly OutputLine[],
  testCase: Case,
  knownFillers: KnownFillers,
): FillerTest {
  const answersAreNeverEmpty = testCase.isAnswer?.('') === false;
  if (answersAreNeverEmpty) return (line) => line.answer === '';

  const inlinePrompts = inlinePromptsOf(lines);
  function hasInlinePrompt(line: OutputLine | undefined): boolean {
    const prompt = withoutDigitsAndSpaces(line?.prompt ?? '');
    if (prompt === '') return false;
    // Only the ends must agree, because several prompts can be printed on one line.
    return inlinePrompts.some((inline) => inline.endsWith(prompt) || prompt.endsWith(inline));
  }

  return (line, expected) => {
    if (line.answer !== '') return knownFillers.has(line);
    if (expected === undefined) return true;
    // If the program answers on the same line as this prompt, the prompt alone is an empty answer.
    if (line.prompt) return !hasInlinePrompt(line);
    // Such a program would also print its prompt before an empty answer, so this line is spacing.
    const nextLine = lines[line.number];
    if (hasInlinePrompt(nextLine)) return true;
    return expected !== '' && knownFillers.has(line);
  };
}

/** Lists the prompts that stand on the same line as an answer. */
function inlinePromptsOf(lines: readonly OutputLine[]): string[] {
  const prompts = lines
    .filter(({ prompt, answer }) => prompt !== '' && answer !== '')
    .map(({ prompt }) => withoutDigitsAndSpaces(prompt));
  return [...new Set(prompts)];
}

/**
 * Widens a strict test. Where the expected line is not empty, an empty line is a filler too, and
 * so is a line that does not look like an answer.
 */
export function lenientFillerTest(strictTest: FillerTest, testCase: Case): FillerTest {
  return (line, expected) => {
    if (strictTest(line, expected)) return true;
    if (expected === undefined || expected === '') return false;
    return line.answer === '' ? line.prompt === '' : !testCase.isAnswer?.(line.answer);
  };
}
