// Every pair of rules, ours and a team's, and a seeded sample of larger sets.
import { matchesUnder } from '../../../test/matches.js';
import { modelTranscript } from '../../../test/model.js';
import { logOf, referee, ruleSetsOf, seeded } from '../../../test/notation.js';
import { NAMES } from '../../../test/tables.js';
import { team } from '../../../test/team-rules.js';
import { shuffled } from '../../dealer/random.js';
import { createBot } from '../../index.js';

const RULE_SETS = ruleSetsOf(
  team.rules.map(({ name }) => name),
  60,
);

/** One round between house bots: the match after each action, and the log. */
function botsRound(rules, seed) {
  const random = seeded(seed);
  const bot = createBot(random);
  const players = NAMES.slice(0, 2 + (seed % 3));
  const [matches, lines] = [[], []];
  let update = team.dealMatch(players, random, { rules, cards: 3 });
  while (matches.length < 2000) {
    const { match } = update.value;
    matches.push(match);
    lines.push(...update.value.lines);
    const next = team.nextBotAction(match, () => bot);
    if (!next) break;
    update = team.takeAction(match, next.player, next.action, random);
  }
  // The header, the names and three settings stand before the opening card.
  const [opening, ...moves] = lines.slice(players.length + 4);
  return { rules: matches[0].table.rules, matches, game: { players, cards: 3, opening, moves } };
}

it.sweep('the core judges any lines as the model does', async () => {
  const forbidding = new Set();
  for (const [seed, rules] of RULE_SETS.entries()) {
    for (const match of matchesUnder(rules, { count: 2, length: 120, seed })) {
      const { transcript } = await referee(logOf(match), { rules }, team);
      expect(`${rules}\n${transcript}`).toBe(`${rules}\n${modelTranscript(match, rules)}`);
      if (rules.length < 6) continue;
      for (const { fault } of team.replayMatch(logOf(match), { rules }).steps)
        if (fault?.rule) forbidding.add(fault.rule);
    }
  }
  // This proves something only if the matches run into the rules.
  expect([...forbidding].sort().join(' ')).toBe(
    'draw-to-match force-play frozen-pile must-play never-blue no-wild-finish',
  );
});

describe('at the dealer', () => {
  let rounds;
  beforeAll(() => void (rounds = RULE_SETS.map(botsRound)));

  // `nextBotAction` throws where nobody can act.
  it('someone can always act, and bots finish their rounds', () => {
    const unfinished = rounds.filter(({ matches }) => matches.at(-1).table.winner === null);
    expect(unfinished.map(({ rules }) => rules)).toEqual([]);
  });

  it('the logs are clean, for the core and for the model', async () => {
    for (const { rules, game } of rounds) {
      const { transcript } = await referee(logOf(game), { rules }, team);
      expect(`${rules}\n${transcript}`).toBe(`${rules}\n${modelTranscript(game, rules)}`);
      expect(transcript).toMatch(/ scores /);
      expect(transcript).not.toMatch(/# wrong/);
    }
  });

  it('hidden cards change no view and no refusal', () => {
    const random = seeded(1);
    const seen = (match) =>
      JSON.stringify([
        match.table.rules,
        team.viewMatch(match, 'Ada'),
        ...['5 red Ada', 'draw Ada', 'pass Ada'].map(
          (action) => team.takeAction(match, 'Ada', action, random).refusal,
        ),
      ]);
    for (const { matches } of rounds) {
      for (const match of shuffled(matches.slice(0, -1), random).slice(0, 5)) {
        const hidden = shuffled([match.pile, ...match.table.known.slice(1)].flat(), random);
        const known = match.table.known.map((hand, seat) =>
          seat === 0 ? hand : hidden.splice(0, hand.length),
        );
        const { after } = match.table;
        const table = {
          ...match.table,
          known,
          after: after.card ? { ...after, card: known[after.seat].at(-1) } : after,
        };
        expect(seen({ ...match, table, pile: hidden })).toBe(seen(match));
      }
    }
  });
});
