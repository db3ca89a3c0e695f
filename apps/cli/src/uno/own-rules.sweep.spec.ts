import { seededRandom } from '@arbitro/adapters/random';
import { UseCases } from '@arbitro/adapters/inversify';
import { createUno } from '@arbitro/domain-uno';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cli } from '../../test/harness.js';

const inRoot = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const START = '2 players\nAda\nBen\n2 cards\n7 red\n';
const WILD_FINISH = `${START}skip red Ada\njoker red Ada\n`;

function forbidsAtRandom() {
  const random = seededRandom(1);
  return () => random() < 0.3 && 'not now';
}

describe('--rules-from, in the built command', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'arbitro-'));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const RULES_FROM = ['--rules-from', inRoot('examples/our-rules.js')];
  const uno = (args, input = WILD_FINISH) =>
    spawnSync(process.execPath, [inRoot('dist/cli/uno.cjs'), ...args], {
      cwd,
      input,
      encoding: 'utf8',
    });

  it('makes a rule available wherever the option stands, but does not turn it on', () => {
    const on = ['--rule', 'no-wild-finish'];
    expect(uno(RULES_FROM).stdout).toContain('# Ada wins');
    expect(uno([...on, ...RULES_FROM]).stdout).toContain('joker red Ada\n# wrong card');
    const { logs } = JSON.parse(
      uno([...RULES_FROM, 'check', ...on, '--format', 'json', '-']).stdout,
    );
    expect(logs[0].faults).toMatchObject([{ line: 7, code: 'house-rule', rule: 'no-wild-finish' }]);
  });

  const RULE = "[{ name: 'mine', summary: 'Mine.' }]";
  it.each([
    ['a b#1%.mjs', `await 1; export default ${RULE};`],
    ['plain.cjs', `module.exports = ${RULE};`],
    ['compiled.cjs', `exports.__esModule = true; exports.default = ${RULE};`],
  ])('loads %s', (name, source) => {
    writeFileSync(join(cwd, name), source);
    expect(uno(['rules', `--rules-from=${name}`]).stdout).toMatch(/mine +Mine\./);
  });

  it.each([
    ['gone.mjs', undefined, ': no such file or folder'],
    ['.', undefined, ': this is a folder, not a file'],
    ['syntax.mjs', 'export default [\n{ a: 1 b: 2 }];', ':2: syntax error: Unexpected'],
    ['syntax.cjs', '\n\nmodule.exports = [};', ':3: syntax error: Unexpected'],
    ['esm.cjs', 'export default [];', 'needs a name that ends in .mjs'],
    ['throws.mjs', '\nthrow new Error("no\\nmore");', ':2: the module failed to load: no'],
    ['null.mjs', 'throw null;', ': the module failed to load: null'],
    ['imports.mjs', 'import "./absent.mjs";', 'failed to load: Cannot find module'],
    ['stuck.mjs', 'await new Promise(() => {});', 'awaits something that never comes'],
    ['named.mjs', 'export const rules = [];', ': the module has no default export'],
    ['one.mjs', `export default ${RULE}[0];`, ': expected a list of rules'],
    ['bare.mjs', 'export default [{ name: "mine" }];', ': the rule mine needs a summary'],
    ['taken.mjs', 'export default [{ name: "doubles", summary: "x" }];', 'doubles is taken'],
  ])('refuses %s in one line', (name, source, words) => {
    if (source) writeFileSync(join(cwd, name), source);
    const { status, stdout, stderr } = uno(['--rules-from', name]);
    expect([status, stdout, stderr.split('\n')]).toEqual([
      2,
      '',
      [expect.stringContaining(words), ''],
    ]);
    expect(stderr.slice(0, name.length + 1)).toBe(`${name}:`);
  });
});

describe("a team's rule", () => {
  const runWithRule = (fields, line, options) =>
    cli(line, {
      ...options,
      swaps: [
        [UseCases.Uno, createUno({ rules: [{ name: 'mine', summary: 'Mine.', ...fields }] })],
      ],
    });
  const fail = () => {
    throw new Error('oops');
  };
  const afterOpening = (answer) => (attempt) => attempt.action.kind !== 'round' && answer(attempt);
  const firstChoice = { tty: true, answers: [([{ value }]) => value] };

  it('is inferred, simulated, and kept in graded transcripts', async () => {
    const anyCard = { excuses: (_, code) => code === 'no-match' };
    const stdin = `${START}1 blue Ada\n`;
    expect((await runWithRule(anyCard, 'uno infer -', { stdin })).stdout).toBe('--rule mine\n');
    const files = {};
    await runWithRule(anyCard, 'uno simulate --seed 1 --rule mine --out out', { files });
    for (const check of ['uno check out/', 'uno check --transcripts out/']) {
      expect((await runWithRule(anyCard, `${check} --rule mine`, { files })).status).toBe(0);
      expect((await runWithRule(anyCard, check, { files })).status).toBe(1);
    }
  });

  it.each([
    ['uno check --rule mine -', '<b>& [2J 5% ::x\\u202e'],
    ['uno check --rule mine --format junit -', '&lt;b&gt;&amp; [2J 5% ::x\\u202e'],
    ['uno check --rule mine --format github -', '<b>& [2J 5%25 ::x\\u202e'],
    ['uno rules', 'Mine\\u202e'],
  ])('has its messages escaped by "%s"', async (line, shown) => {
    const fields = {
      summary: 'Mine\u202e',
      forbids: afterOpening(() => '<b>&\u001b[2J 5%\n::x\u202e'),
    };
    expect((await runWithRule(fields, line, { stdin: WILD_FINISH })).stdout).toContain(shown);
  });

  it.each(['uno --rule mine', 'uno check --rule mine -', 'uno infer -'])(
    'that throws is named by "%s", with the line',
    async (line) => {
      const stdin = `${START}1 blue Ada\n`;
      const { status, stdout, stderr } = await runWithRule({ excuses: fail }, line, { stdin });
      expect(status).toBe(2);
      expect(stdout + stderr).toMatch(/<stdin>:6: .*the rule mine failed in excuses: oops/);
    },
  );

  describe.each([
    ['throws at once', { forbids: fail }, 'mine failed in forbids: oops'],
    ['throws later', { forbids: afterOpening(fail) }, 'mine failed in forbids: oops'],
    [
      'throws for a bot',
      { effect: afterOpening(({ seat }) => seat > 0 && fail()) },
      'mine failed in effect: oops',
    ],
    [
      'answers at random',
      { forbids: afterOpening(forbidsAtRandom()) },
      'mine failed: it (gave different answers|allowed an action)',
    ],
    ['allows no opening', { forbids: () => 'no' }, 'mine'],
    ['allows no action', { forbids: afterOpening(() => 'no') }, 'the rules .*mine le'],
  ])('that %s', (_, fields, words) => {
    it.each(['simulate', 'simulate --points 50', 'play'])(
      'stops uno %s in one line',
      async (command) => {
        const { status, stderr } = await runWithRule(
          fields,
          `uno ${command} --seed 1 --rule mine`,
          firstChoice,
        );
        expect([status, stderr]).toEqual([
          2,
          expect.stringMatching(new RegExp(`^uno: (?!internal).*${words}.*\n$`)),
        ]);
      },
    );
  });

  it('that stops a match does not lose its log', async () => {
    const files = {};
    const line = 'uno play --seed 1 --rule mine --save logs/match.uno';
    await runWithRule({ forbids: afterOpening(fail) }, line, { ...firstChoice, files });
    expect(files['logs/match.uno']).toMatch(/^4 players\n/);
  });
});

it('uno rules shows what a rule needs', async () => {
  expect((await cli('uno rules')).stdout).toMatch(/two-on-four +A .*\n +Needs stacking\.\n/);
});

it('uno infer names the closest rules, even when the fault is early in the log', async () => {
  const lines = readFileSync(inRoot('examples/house-rules.uno'), 'utf8').split('\n');
  const stdin = lines.toSpliced(6, 0, '9 green Marta').join('\n');
  expect((await cli('uno infer -', { stdin })).stderr).toContain(
    '--rule play-drawn --rule doubles --rule stacking comes closest, with 1 fault;',
  );
  const { status, stdout } = await cli('uno infer --format json -', { stdin });
  expect([status, JSON.parse(stdout).closest]).toEqual([
    1,
    { rules: ['play-drawn', 'doubles', 'stacking'], faultCount: 1 },
  ]);
});
