import { createBot, Playout, type Bot } from '@arbitro/domain-uno';
import { seededRandom } from '@arbitro/adapters/random';
import type { ArenaReport } from '@arbitro/domain-uno/arena';
import { execFileSync } from 'node:child_process';
import { peerRound, roundsASecond } from './dealer.js';
import { ENV, median, quantile, report, type Bench } from './measure.js';

const ROUNDS = 200_000;
const PLAIN = ['--no-calls', '--no-challenges'];
const times = (count: number, bot: string): string[] => Array<string>(count).fill(bot);

/** The tuner deals from streams that no seed of the arena reaches. */
const CONTESTS: Record<string, string[]> = {
  'house against random': ['house', 'random', ...PLAIN],
  'expert against random': ['expert', 'random', ...PLAIN],
  '  against five of them': ['expert', ...times(5, 'random'), ...PLAIN],
  '  against house': ['expert', 'house', ...PLAIN],
  '  with calls and challenges': ['expert', 'house'],
  '  against three of them': ['expert', ...times(3, 'house'), ...PLAIN],
  '  against one, under stacking': ['expert', 'house', '--rule', 'stacking', ...PLAIN],
  '  against one, under seven-zero': ['expert', 'house', '--rule', 'seven-zero', ...PLAIN],
};

function arena(args: readonly string[], rounds: number): ArenaReport & { aSecond: number } {
  const options = ['--rounds', `${rounds}`, '--seed', '2026', '--format', 'json'];
  const start = performance.now();
  const json = execFileSync(process.execPath, ['dist/cli/uno.cjs', 'arena', ...args, ...options], {
    env: ENV,
  });
  const aSecond = (rounds / (performance.now() - start)) * 1000;
  return { ...(JSON.parse(`${json}`) as ArenaReport), aSecond };
}

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

export function benchBots(): void {
  console.log(`Of ${ROUNDS} rounds: the share won, its 95% bounds, and rounds unfinished`);
  for (const [label, args] of Object.entries(CONTESTS)) {
    const { bots, unfinished } = arena(args, ROUNDS);
    const { share, low, high } = bots[0]!;
    report(label, ...[share, low, high].map(percent), `${unfinished}`);
  }
}

/** In microseconds, from a ready view, between two experts, whose hands are the hardest. */
function thinkingTimes(): number[] {
  const random = seededRandom(1);
  const expert = createBot(random, { level: 'expert' });
  const spent: number[] = [];
  while (spent.length < 100_000) {
    const dealt = Playout.deal(['Ada', 'Ben'], random, { calls: false });
    if (!dealt.ok) throw new Error(dealt.refusal.message);
    for (const playout = dealt.value; playout.turn !== null;) {
      const view = playout.view(playout.turn) as Parameters<Bot>[0];
      const start = performance.now();
      const action = expert(view);
      spent.push((performance.now() - start) * 1000);
      playout.apply(view.you.choices!.find((choice) => choice.action === action)!);
    }
  }
  return spent;
}

export function benchArena({ runs }: Bench): void {
  console.log('Rounds a second of the whole command');
  const pairs = Array.from({ length: runs }, () => [
    roundsASecond(peerRound, 3000),
    arena([...times(4, 'random'), ...PLAIN], ROUNDS).aSecond,
  ]);
  report(
    'four random bots: uno-engine, ours, ratio',
    `${median(pairs.map(([peer]) => peer!)).toFixed(0)}/s`,
    `${median(pairs.map(([, ours]) => ours!)).toFixed(0)}/s`,
    `${median(pairs.map(([peer, ours]) => ours! / peer!)).toFixed(2)}x`,
  );
  for (const bot of ['expert', 'examples/bot.mjs', 'python3 examples/bot.py'])
    report(
      `${bot} against random`,
      `${arena([bot, 'random', ...PLAIN], 5000).aSecond.toFixed(0)}/s`,
    );

  const spent = thinkingTimes();
  const at = (share: number): string => `${quantile(spent, share).toFixed(0)} µs`;
  report("the expert's choice: median, 99th percentile", at(0.5), at(0.99));
}
