import { actionOf } from '../../../test/notation.js';
import { BASIC_RULES } from '../../../test/rule-sets.js';
import { checkFirstAction, team, unoWith } from '../../../test/team-rules.js';
import { chooseRules, createUno, defineRule, PRESETS, RULE_NAMES } from '../../index.js';

const rule = (name, fields) => ({ name, summary: 'A rule.', ...fields });

describe('chooseRules', () => {
  it('starts from a preset, and adds and drops rules', () => {
    expect(chooseRules({})).toEqual([]);
    const choice = {
      preset: 'official',
      rule: ['jump-in', 'doubles'],
      without: ['single-deck', 'doubles'],
    };
    expect(chooseRules(choice)).toEqual([
      'play-drawn',
      'two-player-skip',
      'fair-opening',
      'jump-in',
    ]);
  });

  it.each([{ preset: 'house' }, { rule: ['stack'] }, { without: ['double'] }])(
    'throws a RangeError for %j',
    (choice) => {
      expect(() => chooseRules(choice)).toThrow(RangeError);
    },
  );

  it('offers the six built-in house rules only by name, and in no preset', () => {
    const houseRules = RULE_NAMES.filter((name) => !BASIC_RULES.includes(name));
    expect(houseRules.filter((name) => PRESETS.official.includes(name))).toEqual([]);
  });

  it('adds the rules that a rule needs, and drops a rule that loses one of them', () => {
    const rule = ['draw-to-match'];
    expect(chooseRules({ rule })).toEqual(['play-drawn', 'draw-again', 'draw-to-match']);
    expect(chooseRules({ rule, without: ['draw-again'] })).toEqual([]);
    expect(chooseRules({ rule, without: rule })).toEqual([]);
  });

  it('adds and drops together the rules that need each other', () => {
    const uno = createUno({
      rules: [rule('hen', { needs: ['egg'] }), rule('egg', { needs: ['hen', 'two-on-four'] })],
    });
    expect(uno.chooseRules({ rule: ['hen'] })).toEqual(['stacking', 'two-on-four', 'hen', 'egg']);
    expect(uno.chooseRules({ rule: ['hen'], without: ['stacking'] })).toEqual([]);
  });
});

it("two results of createUno do not know each other's rules", () => {
  const strict = unoWith({ forbids: ({ action }) => action.kind === 'draw' && 'no draws' });
  const lenient = unoWith({ excuses: () => true });
  // The second pass uses whatever the first one has cached.
  for (let pass = 0; pass < 2; pass++) {
    expect(checkFirstAction(strict, 'draw Ada').rule).toBe('ours');
    expect(checkFirstAction(lenient, 'draw Ada')).toBeUndefined();
    expect(checkFirstAction(strict, '1 blue Ada').code).toBe('no-match');
    expect(checkFirstAction(lenient, '1 blue Ada')).toBeUndefined();
  }
  for (const other of [{ chooseRules }, createUno(), team])
    expect(() => other.chooseRules({ rule: ['ours'] })).toThrow('there is no rule "ours"');
  expect(lenient.rules.map(({ name }) => name)).toEqual([...RULE_NAMES, 'ours']);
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
])('createUno throws a RangeError for the rules %j', (rules, message) => {
  expect(() => createUno({ rules })).toThrow(RangeError);
  expect(() => createUno({ rules })).toThrow(message);
});

it('defineRule returns a valid rule as it is, and throws a RangeError for a malformed one', () => {
  const record = rule('ours');
  expect(defineRule(record)).toBe(record);
  expect(() => defineRule({ name: 'ours' })).toThrow(RangeError);
});

it('allowedBy names a rule for what it allows itself, and not for what the rules that it needs allow', () => {
  const uno = createUno({
    rules: [
      rule('ours'),
      rule('needs-play-drawn', { needs: ['force-play'], excuses: () => false }),
      rule('hen', { needs: ['egg'], excuses: (_, code) => code === 'no-match' }),
      rule('egg', { needs: ['hen'], excuses: () => false }),
    ],
  });
  const opened = uno.openTable(['Ada', 'Ben'], { face: '7', colour: 'red' });
  const { table } = uno.playAction(opened, actionOf('draw Ada'));
  expect(uno.checkAction(table, actionOf('1 red Ada')).allowedBy).toEqual(['play-drawn']);
  expect(checkFirstAction(uno, '1 blue Ada').allowedBy).toEqual(['hen', 'egg']);
});
