import { seededRandom } from '@arbitro/adapters/random';
import { createBot, dealMatch, nextBotAction, Playout, takeAction } from '@arbitro/domain-uno';
import { viewMatch, type Bot, type Choice, type RuleSet } from '@arbitro/domain-uno';
import { Game } from 'uno-engine';
import { median, report } from './measure.js';

/** Many short spells in turns, since a shared machine's speed changes from second to second. */
const SPELLS = { count: 50, ms: 60 };
const FOUR = ['Ada', 'Ben', 'Cleo', 'Dan'];
const PLAIN = { calls: false, challenges: false };

const random = seededRandom(1);
const pick = <T>(items: readonly T[]): T | undefined => items[Math.floor(random() * items.length)];

/** Any card that fits, or else the first of what is left. Cards come first in the list. */
function anyCard<T extends Choice>(choices: readonly T[]): T | undefined {
  let cards = 0;
  while (choices[cards]?.kind === 'play') cards++;
  return choices[Math.floor(random() * cards)];
}

const byChance: Bot = ({ you }) => anyCard(you.choices!)?.action;

/** Plays one round through the pure functions, and gives its winner. */
function pureRound(names: string[], botOf: (name: string) => Bot): string {
  for (let update = dealMatch(names, random, PLAIN); update.ok;) {
    const { match } = update.value;
    const next = nextBotAction(match, botOf);
    if (!next) return viewMatch(match).winner!;
    update = takeAction(match, next.player, next.action, random);
  }
  throw new Error('the dealer refused a listed action');
}

export function playoutRound(rules?: RuleSet): void {
  const dealt = Playout.deal(FOUR, random, rules ? { ...PLAIN, rules } : PLAIN);
  if (!dealt.ok) throw new Error(dealt.refusal.message);
  const playout = dealt.value;
  while (playout.winner === null) playout.apply(anyCard(playout.legalActions())!);
}

/** One round of uno-engine, in which everyone lays any card that fits. */
export function peerRound(): void {
  const game = new Game(FOUR);
  let isOver = false;
  game.on('end', () => void (isOver = true));
  const fitting = (): Game['discardedCard'] | undefined =>
    pick(
      game.currentPlayer.hand.filter(
        (card) => card.isWildCard() || card.matches(game.discardedCard),
      ),
    );
  while (!isOver) {
    const card = fitting() ?? (game.draw(), fitting());
    if (card?.isWildCard()) card.color = pick([1, 2, 3, 4])!;
    if (card) game.play(card);
    else game.pass();
  }
}

export function roundsASecond(play: () => unknown, ms = SPELLS.ms): number {
  const start = performance.now();
  let rounds = 0;
  for (; performance.now() - start < ms; rounds++) play();
  return (rounds / (performance.now() - start)) * 1000;
}

export function benchDealer(): void {
  console.log('Four-player rounds a second: uno-engine, the dealer, and their ratio');
  const bot = createBot(random);
  const ways = {
    'a playout': playoutRound,
    'the pure functions': () => pureRound(FOUR, () => byChance),
    "the same, with the house's bot": () => pureRound(FOUR, () => bot),
  };
  for (const [label, play] of Object.entries(ways)) {
    const pairs = Array.from({ length: SPELLS.count }, () =>
      [peerRound, play].map((each) => roundsASecond(each)),
    );
    report(
      label,
      `${median(pairs.map(([peer]) => peer!)).toFixed(0)}/s`,
      `${median(pairs.map(([, ours]) => ours!)).toFixed(0)}/s`,
      `${median(pairs.map(([peer, ours]) => ours! / peer!)).toFixed(2)}x`,
    );
  }
}
