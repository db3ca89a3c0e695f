import { seededRandom } from '@arbitro/adapters/random';
import {
  createBot,
  dealMatch,
  nextBotAction,
  takeAction,
  viewMatch,
  type Bot,
} from '@arbitro/domain-uno';
import { Game } from 'uno-engine';
import { median, report, type Bench } from './measure.js';

const DUELS = 20_000;
const ROUNDS = 2000;
const FOUR = ['Ada', 'Ben', 'Cleo', 'Dan'];

const random = seededRandom(1);
const pick = <T>(items: readonly T[]): T | undefined => items[Math.floor(random() * items.length)];

/** Lays a random legal card, and calls a random colour. */
const anyCard: Bot = ({ you: { name, hand, actions } }) => {
  const ways = (card: string): string[] =>
    actions.filter((action) => action.startsWith(`${card} `));
  const card = pick(hand.filter((held) => ways(held).length > 0));
  return card ? pick(ways(card)) : actions.find((action) => action === `draw ${name}`);
};

/** Plays one round through the dealer, and gives its winner. */
function round(names: string[], botOf: (name: string) => Bot): string {
  for (let update = dealMatch(names, random, { calls: false, challenges: false }); update.ok;) {
    const { match } = update.value;
    const next = nextBotAction(match, botOf);
    if (!next) return viewMatch(match).winner!;
    update = takeAction(match, next.player, next.action, random);
  }
  throw new Error('the dealer refused a listed action');
}

/** One round of uno-engine, in which everyone lays the first card that fits. */
function peerRound(): void {
  const game = new Game(FOUR);
  let isOver = false;
  game.on('end', () => void (isOver = true));
  const fitting = (): Game['discardedCard'] | undefined =>
    game.currentPlayer.hand.find((card) => card.isWildCard() || card.matches(game.discardedCard));
  while (!isOver) {
    const card = fitting() ?? (game.draw(), fitting());
    if (card?.isWildCard()) card.color = pick([1, 2, 3, 4])!;
    if (card) game.play(card);
    else game.pass();
  }
}

function rate(play: () => unknown): number {
  const start = performance.now();
  for (let i = 0; i < ROUNDS; i++) play();
  return (ROUNDS / (performance.now() - start)) * 1000;
}

export function benchDealer({ runs }: Bench): void {
  const bot = createBot(random);
  let wins = 0;
  for (let i = 0; i < DUELS; i++) {
    const names = i % 2 === 0 ? ['Bot', 'Random'] : ['Random', 'Bot'];
    if (round(names, (name) => (name === 'Bot' ? bot : anyCard)) === 'Bot') wins++;
  }
  console.log('The dealer');
  report(
    `the bot's wins in ${DUELS} rounds against chance`,
    `${((wins / DUELS) * 100).toFixed(1)}%`,
  );

  console.log('Four-player rounds a second: uno-engine, the dealer, and their ratio');
  const first: Bot = ({ you }) => you.actions[0];
  for (const [label, player] of [
    ['laying the first card that fits', first],
    ['with our bot at the dealer', bot],
  ] as const) {
    const pairs = Array.from(
      { length: runs },
      () => [rate(peerRound), rate(() => round(FOUR, () => player))] as const,
    );
    const of = (figure: (pair: readonly [number, number]) => number): number =>
      median(pairs.map(figure));
    report(
      label,
      `${of(([peer]) => peer).toFixed(0)}/s`,
      `${of(([, ours]) => ours).toFixed(0)}/s`,
      `${of(([peer, ours]) => ours / peer).toFixed(2)}x`,
    );
  }
}
