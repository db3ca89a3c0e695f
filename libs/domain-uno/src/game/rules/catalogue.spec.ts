import { log, reader, referee, seeded, TWO } from '../../../test/notation.js';
import { dealt, valueOf } from '../../../test/rooms.js';
import { team, unoWith } from '../../../test/team-rules.js';
import * as ours from '../../index.js';
import { createUno, defineRule, parseAction, parseCard, RULE_NAMES } from '../../index.js';

const PLAYERS = ['Ada', 'Ben'];
const RED_SEVEN = parseCard('7 red').value;
const action = (line) => parseAction(line).value;
const rule = (name, fields) => ({ name, summary: 'A rule.', ...fields });
const check = (uno, line) =>
  uno.checkAction(uno.openTable(PLAYERS, RED_SEVEN, ['ours']), action(line));

it('two catalogues in one process do not see each other', () => {
  const strict = unoWith({ forbids: ({ action }) => action.kind === 'draw' && 'no draws' });
  const lax = unoWith({ excuses: () => true });
  for (let again = 0; again < 2; again++) {
    expect([check(strict, 'draw Ada')?.rule, check(lax, 'draw Ada')]).toEqual(['ours', undefined]);
    expect([check(strict, '1 blue Ada')?.code, check(lax, '1 blue Ada')]).toEqual([
      'no-match',
      undefined,
    ]);
  }
  for (const other of [ours, createUno(), team])
    expect(() => other.chooseRules({ rule: ['ours'] })).toThrow('there is no rule "ours"');
  expect(lax.rules.map(({ name }) => name)).toEqual([...RULE_NAMES, 'ours']);
  expect(RULE_NAMES).not.toContain('ours');
});

it.each([
  [[null], 'found null, expected a rule'],
  [['must-play'], 'found string, expected a rule'],
  [rule('ours'), 'must be a list of records'],
  [[{ summary: 'A rule.' }], "found no name, expected a rule's name"],
  [[rule('Our Rule')], `found "Our Rule", expected a rule's name`],
  [[{ name: 'ours' }], 'the rule ours needs a summary'],
  [[rule('ours', { summary: 'Two\nlines' })], 'the rule ours needs a summary'],
  [[rule('ours', { forbid: () => 'no' })], 'has no field "forbid"; did you mean "forbids"?'],
  [[rule('ours', { holdsPenalty: () => true })], 'has no field "holdsPenalty": only name,'],
  [[rule('ours', { effect: 'skip' })], 'the rule ours must have a function as its effect'],
  [[rule('ours', { needs: 'stacking' })], 'the rule ours must have a list of names as its needs'],
  [[rule('ours', { needs: ['stack'] })], 'the rule ours needs "stack", which is no rule'],
  [[rule('must-play')], 'the name must-play is taken'],
  [[rule('official')], 'the name official is taken'],
  [[rule('ours'), rule('ours')], 'the name ours is taken'],
])('refuses the rules %j', (rules, message) => {
  expect(() => createUno({ rules })).toThrow(RangeError);
  expect(() => createUno({ rules })).toThrow(message);
});

it('defineRule gives back a sound record, and refuses another', () => {
  const record = rule('ours');
  expect(defineRule(record)).toBe(record);
  expect(() => defineRule({ name: 'ours' })).toThrow(RangeError);
});

it('rules that need one another come and go together', () => {
  const uno = createUno({
    rules: [rule('hen', { needs: ['egg'] }), rule('egg', { needs: ['hen', 'two-on-four'] })],
  });
  expect(uno.chooseRules({ rule: ['hen'] })).toEqual(['stacking', 'two-on-four', 'hen', 'egg']);
  expect(uno.chooseRules({ rule: ['hen'], without: ['stacking'] })).toEqual([]);
});

it('a rule is named for what it allows itself, and not for what it brings on', () => {
  const uno = createUno({
    rules: [
      rule('ours'),
      rule('far', { needs: ['force-play'], excuses: () => false }),
      rule('hen', { needs: ['egg'], excuses: (_, code) => code === 'no-match' }),
      rule('egg', { needs: ['hen'], excuses: () => false }),
    ],
  });
  const { table } = uno.playAction(uno.openTable(PLAYERS, RED_SEVEN), action('draw Ada'));
  expect(uno.checkAction(table, action('1 red Ada')).allowedBy).toEqual(['play-drawn']);
  expect(check(uno, '1 blue Ada').allowedBy).toEqual(['hen', 'egg']);
});

describe('a rule is asked', () => {
  const questions = (hook, lines) => {
    const asked = [];
    const note = ({ action }, code) =>
      void asked.push(`${ours.formatAction(action)} ${code ?? ''}`.trim());
    const reading = unoWith({ needs: ['stacking'], [hook]: note }).createReferee({
      rules: ['ours'],
    });
    for (const line of log(`${TWO} / ${lines}`).split('\n')) reading.read(line);
    return [...new Set(asked)];
  };
  const LINES =
    '+2 red / 1 blue Alice / draw Alice / 1 red Alice / uno Bob / 2 red Bob / round Bob 3 red';

  it.each([
    ['forbids', ['round Alice +2 red', '2 red Bob', 'round Bob 3 red']],
    ['excuses', ['1 blue Alice penalty-pending', '1 red Alice not-your-turn']],
    ['effect', ['round Alice +2 red', '2 red Bob', 'round Bob 3 red']],
  ])('%s only where the manual says', (hook, expected) => {
    expect(questions(hook, LINES)).toEqual(expected);
  });

  it('about its own questions by its other functions, but not by the one that asks', () => {
    const uno = unoWith({
      excuses: ({ action }) => action.card.colour === 'blue',
      forbids: ({ action: { kind }, isLegal }) =>
        kind !== 'round' && isLegal(action('1 blue Ada')) && isLegal(action('draw Ada')) && 'both',
    });
    expect(check(uno, 'draw Ada').message).toBe('under ours, both');
  });
});

it.each([
  [() => true, 'under ours, Our rule.'],
  [() => 'two\nlines\x1b', 'under ours, two lines'],
])('keeps what a rule says to one sentence (%#)', (forbids, message) => {
  expect(check(unoWith({ forbids }), 'draw Ada').message).toBe(message);
});

describe.each([
  [
    'forbids',
    () => {
      throw new Error('out of\nluck');
    },
    'out of luck',
  ],
  [
    'forbids',
    () => {
      throw 'a string';
    },
    'a string',
  ],
  ['forbids', () => 7, 'it gave a value of type number, expected a sentence or nothing'],
  [
    'forbids',
    () => Promise.reject(new Error('late')),
    'it is async, and a rule must answer at once',
  ],
  [
    'forbids',
    ({ isLegal }) => isLegal('draw'),
    `found "draw", expected an action with a player's name`,
  ],
  [
    'forbids',
    ({ isLegal, action }) => {
      for (;;) isLegal(action);
    },
    'the rules asked isLegal more than 100,000 times about one action',
  ],
  ['effect', () => '+4', 'it gave "+4", expected none, skip, reverse, +2 or nothing'],
])('a rule that fails (%#)', (hook, answer, why) => {
  const uno = unoWith({ [hook]: (attempt) => attempt.action.kind === 'play' && answer(attempt) });
  const message = `the rule ours failed in ${hook}: ${why}`;

  it('ends a log at that line, and keeps the transcript', async () => {
    const start = `${TWO} / 7 red`;
    expect(await referee(log(`${start} / 1 red Alice`), { rules: ['ours'] }, uno)).toEqual({
      transcript: log(`${start} / # Alice to play`),
      error: { line: 5, code: 'rule-failed', message },
    });
  });

  it('is a RuleError at a table, which plays on', () => {
    const table = uno.openTable(PLAYERS, RED_SEVEN, ['ours']);
    expect(() => uno.playAction(table, action('1 red Ada'))).toThrow(
      expect.objectContaining({ name: 'RuleError', code: 'rule-failed', message }),
    );
    expect(uno.playAction(table, action('draw Ada')).table.hands).toEqual([8, 7]);
  });
});

describe('where the program lacks a rule, it refuses by that name', () => {
  const rules = ['no-wild-finish'];
  const random = seeded(1);
  const table = team.openTable(PLAYERS, RED_SEVEN, rules);
  const { match } = team.dealMatch(PLAYERS, random, { rules }).value;

  it.each([
    ['checkAction', table, (it) => ours.checkAction(it, action('draw Ada'))],
    ['playMove', table, (it) => ours.playMove(it, action('draw Ada'))],
    ['viewMatch', match, (it) => ours.viewMatch(it)],
    ['takeAction', match, (it) => ours.takeAction(it, 'Ada', 'draw Ada', random)],
    ['nextBotAction', match, (it) => ours.nextBotAction(it, () => undefined)],
    ['Playout', match, (it) => new ours.Playout(it, random)],
  ])('in %s', (_, made, use) => {
    const stored = JSON.parse(JSON.stringify(made));
    expect(() => use(stored)).toThrow('there is no rule "no-wild-finish"');
    expect(stored).toEqual(made);
  });

  it('a log', async () => {
    const text = log(`${TWO} / rules no-wild-finish / 7 red`);
    expect((await ours.checkLog(reader(text))).error.message).toContain('"no-wild-finish"');
    expect((await team.gradeTranscript(reader(`${text}# Alice to play\n`))).status).toBe('clean');
  });

  it('a room, which is left whole', async () => {
    const { rooms, anotherServer, store, id, Ada } = await dealt({ rules }, { uno: team });
    const before = store.rows.get(id);
    const plain = anotherServer({});
    for (const answer of [plain.find(id), plain.act(id, Ada, 'draw Ada'), plain.leave(id, Ada)])
      expect((await answer).refusal).toEqual({
        code: 'unknown-rule',
        message: 'this table needs the rule no-wild-finish, which this program lacks',
      });
    expect(store.rows.get(id)).toBe(before);
    expect((await valueOf(rooms.find(id))).rules).toContain('no-wild-finish');
  });
});
