// Ways to play one round of Uno between four players, with no calls and no challenges.
import { seededRandom } from '@arbitro/adapters/random';
import { createBot, dealMatch, nextBotAction, Playout, takeAction } from '@arbitro/domain-uno';
import { viewMatch, type Bot, type Choice, type RuleSet } from '@arbitro/domain-uno';
import { Game } from 'uno-engine';

const PLAYERS = ['Ada', 'Ben', 'Cleo', 'Dan'];
const OPTIONS = { calls: false, challenges: false };
const UNO_ENGINE_COLOURS = [1, 2, 3, 4];

const random = seededRandom(1);
const pick = <T>(items: readonly T[]): T | undefined => items[Math.floor(random() * items.length)];

/** Picks any card that fits, or the first choice if none does. The dealer lists the cards first. */
function pickAnyCard<T extends Choice>(choices: readonly T[]): T | undefined {
  let cardCount = 0;
  while (choices[cardCount]?.kind === 'play') cardCount++;
  return choices[Math.floor(random() * cardCount)];
}

export const anyCardBot: Bot = ({ you }) => pickAnyCard(you.choices!)?.action;
export const defaultBot: Bot = createBot(random);

/** Plays through the pure functions, with the same bot in every seat. Returns the winner. */
export function playWithPureFunctions(bot: Bot): string {
  let update = dealMatch(PLAYERS, random, OPTIONS);
  while (update.ok) {
    const { match } = update.value;
    const next = nextBotAction(match, () => bot);
    if (!next) return viewMatch(match).winner!;
    update = takeAction(match, next.player, next.action, random);
  }
  throw new Error('the dealer refused a listed action');
}

/** Plays in a `Playout`, where everyone plays any card that fits. */
export function playWithPlayout(rules?: RuleSet): void {
  const dealt = Playout.deal(PLAYERS, random, rules ? { ...OPTIONS, rules } : OPTIONS);
  if (!dealt.ok) throw new Error(dealt.refusal.message);
  const playout = dealt.value;
  while (playout.winner === null) playout.apply(pickAnyCard(playout.legalActions())!);
}

/** Plays in the uno-engine package, where everyone plays any card that fits. */
export function playWithUnoEngine(): void {
  const game = new Game(PLAYERS);
  let isOver = false;
  game.on('end', () => {
    isOver = true;
  });
  function pickFittingCard(): Game['discardedCard'] | undefined {
    const { hand } = game.currentPlayer;
    return pick(hand.filter((card) => card.isWildCard() || card.matches(game.discardedCard)));
  }
  while (!isOver) {
    let card = pickFittingCard();
    if (!card) {
      game.draw();
      card = pickFittingCard();
    }
    if (card?.isWildCard()) card.color = pick(UNO_ENGINE_COLOURS)!;
    if (card) game.play(card);
    else game.pass();
  }
}

/** Plays rounds for this many milliseconds, and returns how many were played per second. */
export function roundsPerSecond(playRound: () => unknown, ms: number): number {
  const start = performance.now();
  let rounds = 0;
  while (performance.now() - start < ms) {
    playRound();
    rounds++;
  }
  return (rounds / (performance.now() - start)) * 1000;
}
