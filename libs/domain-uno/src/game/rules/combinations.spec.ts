// Every pair of rules, built-in or a team's, and a seeded sample of larger sets.
import fc from 'fast-check';
import { matchesUnder } from '../../../test/matches.js';
import { modelTranscript } from '../../../test/model.js';
import { logOf, referee, seeded } from '../../../test/notation.js';
import { ruleSetsOf } from '../../../test/rule-sets.js';
import { NAMES } from '../../../test/tables.js';
import { team } from '../../../test/team-rules.js';
import { shuffled } from '../../dealer/random.js';
import { createBot } from '../../index.js';

const ALL_RULES = team.rules.map(({ name }) => name);
const RULE_SETS = ruleSetsOf(ALL_RULES, 60);
/**
 * Some rules are seldom broken, so even a quick run compares this many large sets with the model.
 */
const LARGE_SETS = fc.sample(fc.subarray(ALL_RULES, { minLength: 6 }), { numRuns: 60, seed: 2 });
const MAX_ACTIONS_IN_ROUND = 2000;

/** Referees a game, expects the model's transcript, and returns it. */
async function expectModelTranscript(game, rules) {
  const { transcript } = await referee(logOf(game), { rules }, team);
  // The rules are part of the compared text, so that a failure shows them.
  expect(`${rules}\n${transcript}`).toBe(`${rules}\n${modelTranscript(game, rules)}`);
  return transcript;
}

it('the core judges random lines as the independent model does', async () => {
  const brokenRules = new Set();
  for (const [seed, rules] of [...RULE_SETS, ...LARGE_SETS].entries()) {
    for (const match of matchesUnder(rules, { count: 2, length: 120, seed })) {
      await expectModelTranscript(match, rules);
      // To save time, the broken rules are collected from the larger sets only.
      if (rules.length < 6) continue;
      for (const { fault } of team.replayMatch(logOf(match), { rules }).steps)
        if (fault?.rule) brokenRules.add(fault.rule);
    }
  }
  // This test proves something only if the random matches do break the rules.
  expect([...brokenRules].sort().join(' ')).toBe(
    'draw-to-match force-play frozen-pile must-play never-blue no-wild-finish',
  );
});

/** Has bots play one round. Returns the match after each action, and the game as its log has it. */
function playRoundWithBots(rules, seed) {
  const random = seeded(seed);
  const bot = createBot(random);
  const players = NAMES.slice(0, 2 + (seed % 3));
  const matches = [];
  const lines = [];
  let update = team.dealMatch(players, random, { rules, cards: 3 });
  while (matches.length < MAX_ACTIONS_IN_ROUND) {
    const { match } = update.value;
    matches.push(match);
    lines.push(...update.value.lines);
    const next = team.nextBotAction(match, () => bot);
    if (!next) break;
    update = team.takeAction(match, next.player, next.action, random);
  }
  // The header, the names and three settings come before the opening card.
  const [opening, ...moves] = lines.slice(1 + players.length + 3);
  return { rules: matches[0].table.rules, matches, game: { players, cards: 3, opening, moves } };
}

/** Shuffles together the cards that Ada, in seat 0, cannot see, and deals them out again. */
function withHiddenCardsShuffled(match, random) {
  const hidden = shuffled([match.pile, ...match.table.known.slice(1)].flat(), random);
  const known = match.table.known.map((hand, seat) =>
    seat === 0 ? hand : hidden.splice(0, hand.length),
  );
  // The card that was just drawn is the last one in its player's hand.
  const after = { ...match.table.after };
  if (after.card) after.card = known[after.seat].at(-1);
  return { ...match, table: { ...match.table, known, after }, pile: hidden };
}

describe('when bots play a dealt round', () => {
  let rounds;
  beforeAll(() => {
    rounds = RULE_SETS.map(playRoundWithBots);
  });

  // If nobody could act, `nextBotAction` would have thrown.
  it('someone can always act, and the round ends', () => {
    const unfinished = rounds.filter(({ matches }) => matches.at(-1).table.winner === null);
    expect(unfinished.map(({ rules }) => rules)).toEqual([]);
  });

  it('neither the core nor the model finds a fault in the log', async () => {
    for (const { rules, game } of rounds) {
      const transcript = await expectModelTranscript(game, rules);
      expect(transcript).toMatch(/ scores /);
      expect(transcript).not.toMatch(/# wrong/);
    }
  });

  it("a player's view and refusals do not depend on the cards that are hidden from them", () => {
    const random = seeded(1);
    function seenByAda(match) {
      const view = team.viewMatch(match, 'Ada');
      const refusals = ['5 red Ada', 'draw Ada', 'pass Ada'].map(
        (action) => team.takeAction(match, 'Ada', action, random).refusal,
      );
      return JSON.stringify({ rules: match.table.rules, view, refusals });
    }
    for (const { matches } of rounds) {
      const beforeTheWin = matches.slice(0, -1);
      for (const match of shuffled(beforeTheWin, random).slice(0, 5))
        expect(seenByAda(withHiddenCardsShuffled(match, random))).toBe(seenByAda(match));
    }
  });
});
