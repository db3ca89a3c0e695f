import type { Case, ProgramUnderTest, Run } from '@arbitro/domain-uno/grading';

const SHOWN_LENGTH = 200;

/** A program is given up after this many time-outs. */
const TIME_OUTS = { inARow: 3, inAll: 10 };

/** A case that failed, at the first line of the output that differs. */
export interface Miss {
  readonly case: Case;
  readonly line: number;
  /** Null for the end of the output. */
  readonly expected: string | null;
  readonly got: string | null;
  readonly failure: Run['failure'];
}

const linesOf = (text: string, most?: number): string[] =>
  text.trim() === ''
    ? []
    : text
        .trimEnd()
        .split(/\r*\n|\r/, most)
        .map((line) => line.trimEnd());

function missOf(tried: Case, { output, failure }: Run): Miss | undefined {
  const wanted = linesOf(tried.expected);
  const lines = linesOf(output, wanted.length + 1);
  const isRight = (i: number): boolean =>
    i < lines.length &&
    i < wanted.length &&
    (lines[i] === wanted[i] || tried.accepts?.(wanted[i]!, lines[i]!) === true);
  let at = 0;
  while (isRight(at)) at++;
  if (!failure && at === wanted.length && at === lines.length) return undefined;
  return {
    case: tried,
    line: at + 1,
    expected: wanted[at] ?? null,
    // Copies, since a slice keeps alive the whole output that it was cut from.
    got: structuredClone(lines[at]?.slice(0, SHOWN_LENGTH) ?? null),
    failure: failure && { ...failure, message: structuredClone(failure.message) },
  };
}

/** One program on trial. It runs each input once, and knows when more runs are pointless. */
export class Trial {
  /** Why no more is run. */
  gaveUp: Run['failure'];
  timeOuts = 0;
  private inARow = 0;
  private readonly known = new Map<string, Miss | undefined>();

  constructor(private readonly program: ProgramUnderTest) {}

  async check(tried: Case): Promise<Miss | undefined> {
    const key = [...tried.args, tried.input].join(' ');
    if (!this.known.has(key)) {
      const run = await this.program.run(tried.input, tried.args);
      this.note(run);
      this.known.set(key, missOf(tried, run));
    }
    return this.known.get(key);
  }

  private note({ failure }: Run): void {
    if (failure?.kind === 'cannot-start') this.gaveUp = failure;
    if (failure?.kind !== 'time-out') return void (this.inARow = 0);
    this.timeOuts++;
    if (++this.inARow >= TIME_OUTS.inARow || this.timeOuts >= TIME_OUTS.inAll)
      this.gaveUp = {
        kind: 'time-out',
        message: `it was given up after ${this.timeOuts} time-outs`,
      };
  }
}
