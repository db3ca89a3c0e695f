// How strong the bots are, and how fast `uno arena` and the expert play.
import { seededRandom } from '@arbitro/adapters/random';
import { createBot, Playout, type Bot } from '@arbitro/domain-uno';
import type { ArenaReport } from '@arbitro/domain-uno/arena';
import { execFileSync } from 'node:child_process';
import type { BenchContext } from './context.js';
import { formatRate, printRates, printRow, quantile } from './figures.js';
import { JOB_ENV } from './jobs.js';
import { playWithUnoEngine, roundsPerSecond } from './rounds.js';

const ROUNDS = 200_000;
const TIMED_CHOICES = 100_000;
const CARDS_ONLY = ['--no-calls', '--no-challenges'];

const copies = (count: number, bot: string): string[] => Array<string>(count).fill(bot);

/** The expert was not tuned on these deals: no seed of the arena gives the tuner's deals. */
const CONTESTS: Record<string, string[]> = {
  'house against random': ['house', 'random', ...CARDS_ONLY],
  'expert against random': ['expert', 'random', ...CARDS_ONLY],
  '  against five of them': ['expert', ...copies(5, 'random'), ...CARDS_ONLY],
  '  against house': ['expert', 'house', ...CARDS_ONLY],
  '  with calls and challenges': ['expert', 'house'],
  '  against three of them': ['expert', ...copies(3, 'house'), ...CARDS_ONLY],
  '  against one, under stacking': ['expert', 'house', '--rule', 'stacking', ...CARDS_ONLY],
  '  against one, under seven-zero': ['expert', 'house', '--rule', 'seven-zero', ...CARDS_ONLY],
};

function runArenaCommand(
  args: readonly string[],
  rounds: number,
): { report: ArenaReport; rate: number } {
  const options = ['--rounds', `${rounds}`, '--seed', '2026', '--format', 'json'];
  const start = performance.now();
  const json = execFileSync(process.execPath, ['dist/cli/uno.cjs', 'arena', ...args, ...options], {
    env: JOB_ENV,
  });
  const rate = (rounds / (performance.now() - start)) * 1000;
  return { report: JSON.parse(json.toString()) as ArenaReport, rate };
}

const formatPercent = (share: number): string => `${(share * 100).toFixed(2)}%`;

export function benchBots(): void {
  console.log(`Of ${ROUNDS} rounds: the share won, its 95% bounds, and rounds unfinished`);
  for (const [label, args] of Object.entries(CONTESTS)) {
    const { bots, unfinished } = runArenaCommand(args, ROUNDS).report;
    const { share, low, high } = bots[0]!;
    printRow(label, ...[share, low, high].map(formatPercent), `${unfinished}`);
  }
}

/**
 * Returns how many microseconds the expert takes for each choice, once it has its view. Two experts
 * play each other, because that gives the hardest hands.
 */
function timeExpertChoices(): number[] {
  const random = seededRandom(1);
  const expert = createBot(random, { level: 'expert' });
  const times: number[] = [];
  while (times.length < TIMED_CHOICES) {
    const dealt = Playout.deal(['Ada', 'Ben'], random, { calls: false });
    if (!dealt.ok) throw new Error(dealt.refusal.message);
    const playout = dealt.value;
    while (playout.turn !== null) {
      const view = playout.view(playout.turn) as Parameters<Bot>[0];
      const start = performance.now();
      const action = expert(view);
      times.push((performance.now() - start) * 1000);
      playout.apply(view.you.choices!.find((choice) => choice.action === action)!);
    }
  }
  return times;
}

export function benchArena({ runs }: BenchContext): void {
  console.log('Rounds a second of the whole command');
  const pairs = Array.from({ length: runs }, () => ({
    baseline: roundsPerSecond(playWithUnoEngine, 3000),
    measured: runArenaCommand([...copies(4, 'random'), ...CARDS_ONLY], ROUNDS).rate,
  }));
  printRates('four random bots: uno-engine, ours, ratio', pairs);

  for (const bot of ['expert', 'examples/bot.mjs', 'python3 examples/bot.py']) {
    const { rate } = runArenaCommand([bot, 'random', ...CARDS_ONLY], 5000);
    printRow(`${bot} against random`, formatRate(rate));
  }

  const times = timeExpertChoices();
  const figures = [0.5, 0.99].map((share) => `${quantile(times, share).toFixed(0)} µs`);
  printRow("the expert's choice: median, 99th percentile", ...figures);
}
