import type { Case, ProgramUnderTest, Run } from '@arbitro/domain-uno/grading';
import { Chatter } from './asides.js';
import { read, type Reading } from './reading.js';

/** A program is given up after this many time-outs. */
const TIME_OUTS = { inARow: 3, inAll: 10 };

/** After this many, a topic's other cases fail unrun, and so does the shrinking of its example. */
export const TIME_OUTS_A_TOPIC = 2;

/** One program on trial. It runs each input once, and knows when more runs are pointless. */
export class Trial {
  /** Why no more is run. */
  gaveUp: Run['failure'];
  timeOuts = 0;
  private inARow = 0;
  private readonly chatter = new Chatter();
  private readonly known = new Map<string, Reading>();

  constructor(private readonly program: ProgramUnderTest) {}

  async check(tried: Case): Promise<Reading> {
    const key = [...tried.args, tried.input].join(' ');
    if (!this.known.has(key)) {
      const run = await this.program.run(tried.input, tried.args);
      this.note(run);
      this.known.set(key, read(tried, run, this.chatter));
    }
    return this.known.get(key)!;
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
