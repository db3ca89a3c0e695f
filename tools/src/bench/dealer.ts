// How fast the dealer plays rounds, beside the uno-engine package.
import { printRates } from './figures.js';
import { anyCardBot, defaultBot, playWithPlayout, playWithPureFunctions } from './rounds.js';
import { playWithUnoEngine, roundsPerSecond } from './rounds.js';

// The two engines take many short turns, because a shared machine's speed changes all the time.
const SAMPLES = 50;
const SAMPLE_MS = 60;

export function benchDealer(): void {
  console.log('Four-player rounds a second: uno-engine, the dealer, and their ratio');
  const waysToPlay = {
    'a playout': playWithPlayout,
    'the pure functions': () => playWithPureFunctions(anyCardBot),
    "the same, with the house's bot": () => playWithPureFunctions(defaultBot),
  };
  for (const [label, playRound] of Object.entries(waysToPlay)) {
    const pairs = Array.from({ length: SAMPLES }, () => ({
      baseline: roundsPerSecond(playWithUnoEngine, SAMPLE_MS),
      measured: roundsPerSecond(playRound, SAMPLE_MS),
    }));
    printRates(label, pairs);
  }
}
