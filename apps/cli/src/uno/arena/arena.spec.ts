import { FunctionBot } from '@arbitro/adapters/arena';
import { fileURLToPath } from 'node:url';
import { cli } from '../../../test/harness.js';
import { Host } from '../../host/identifiers.js';

const example = (name) =>
  fileURLToPath(new URL(`../../../../../examples/${name}`, import.meta.url));
const swapsForBot = (bot) => [
  [Host.BotFactory, async (name) => Object.assign(new FunctionBot(bot, { name }), { close() {} })],
];

it('draws each interval, and says whether the lead could be luck', async () => {
  const { status, stdout } = await cli('uno arena house random --rounds 400 --seed 1 --no-calls');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^400 rounds\. To repeat them, add --seed 1\nRules: play-drawn, .*, no calls\n/,
  );
  expect(stdout).toMatch(/^house .*%-.*% {2}·+━+●━+$/m);
  expect(stdout).toContain('house leads random by more than luck would give.');
  const even = await cli('uno arena house house --rounds 21 --seed 1');
  expect(even.stdout).toMatch(/house \(\w+\) leads house \(\w+\), but that could be luck/);
});

it('breaks its lines between phrases, to fit 80 columns', async () => {
  const name = 'a-long-way-to-the-folder-of/our-best-bot.mjs';
  const { stdout } = await cli(
    `uno arena ${name} random --rounds 3 --seed 1 --no-calls --no-challenges`,
    {
      swaps: swapsForBot(({ you }) => you.actions[0]),
    },
  );
  expect(stdout).toContain('no calls,\nno challenges\n');
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
});

it('reports a seed that repeats the run', async () => {
  const { stdout } = await cli('uno arena house random --rounds 20 --format json');
  const again = await cli(
    `uno arena house random --rounds 20 --format json --seed ${JSON.parse(stdout).seed}`,
  );
  expect(again.stdout).toBe(stdout);
});

it('the examples in JavaScript and in Python score the same', async () => {
  const scoreOf = async (bot) => {
    const line = [
      'uno',
      'arena',
      bot,
      'random',
      ...'--rounds 30 --seed 1 --timeout 30 --format json'.split(' '),
    ];
    const { status, stdout } = await cli(line);
    const { wins, points, forfeits } = JSON.parse(stdout).bots[0];
    return { status, wins, points, forfeits };
  };
  const module = await scoreOf(example('bot.mjs'));
  expect(module).toMatchObject({ status: 0, forfeits: 0 });
  expect(await scoreOf(`python3 '${example('bot.py')}'`)).toEqual(module);
});

it('saves logs that are clean, and overwrites none', async () => {
  const files = {};
  const line = 'uno arena expert house --rounds 3 --rule stacking --save out';
  await cli(line, { files });
  expect(Object.keys(files)).toEqual([1, 2, 3].map((round) => `out/round-000${round}.uno`));
  expect((await cli('uno check out/', { files })).stdout).toContain('3 clean');
  expect(await cli(line, { files })).toMatchObject({
    status: 2,
    stderr: 'out/round-0001.uno: it already exists; choose another --save\n',
  });
});

it("shows a forfeit's view and answer as text, and exits 1", async () => {
  const { status, stdout } = await cli('uno arena \x1b[2Jbad random --seed 1', {
    swaps: swapsForBot(() => '\x1b[31mred'),
  });
  expect(status).toBe(1);
  expect(stdout).toContain('Ten forfeits in a row ended the run.');
  expect(stdout).toMatch(/it answered "\\u001b\[31mred".*\n {2}Its actions: .*\n {2}Its view: \{/);
  expect(stdout).not.toContain('\x1b');
});

it("wraps its text between words at a terminal, but not a forfeit's view", async () => {
  const swaps = swapsForBot(() => 'an answer that is far too long');
  const line = 'uno arena ours random --seed 1';
  const { stdout } = await cli(line, { swaps, tty: true, columns: 80 });
  const [text, view] = stdout.split('  Its view: ');
  expect(text.split('\n').filter((line) => line.length > 80)).toEqual([]);
  expect(text.replace(/\s+/g, ' ')).toContain('which is not one of its actions');
  expect(JSON.parse(view).you.name).toBe('Alice');
});

it.each([
  ['uno arena', 'arena needs 2 to 10 bots'],
  ['uno arena house', 'arena needs 2 to 10 bots'],
  ['uno arena house gone.js', 'gone.js: no such file or folder'],
  ['uno arena house house --rounds 0', 'Expected a whole number from 1'],
])('%s cannot run', async (line, message) => {
  const { status, stdout, stderr } = await cli(line);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
});

describe('a command that ends', () => {
  const arena = (...args) => cli(['uno', 'arena', ...args, '--seed', '1']);

  it.each([
    [['exit 3', 'house'], 'exit 3: the command ended with status 3'],
    [['house', 'exit 3'], 'exit 3: the command ended with status 3'],
    [['house', 'random', 'read view'], 'read view: the command ended with status 0'],
    [['kill -9 $$', 'house'], 'kill -9 $$: the command was killed by SIGKILL'],
  ])('before its first answer cannot run: %j', async (bots, cause) => {
    expect(await arena(...bots, '--timeout', '30')).toEqual({
      status: 2,
      stdout: '',
      stderr: `${cause} before its first answer\n`,
    });
  });

  it.each([
    ['in time', 'read view; echo', '30'],
    ['late', 'read first; read second; echo', '0.3'],
  ])('after an answer that came %s forfeits', async (_, command, timeout) => {
    const { status, stdout, stderr } = await arena(command, 'house', '--timeout', timeout);
    expect([status, stderr]).toEqual([1, '']);
    expect(stdout).toContain('forfeited 10 rounds');
  });
});

it.each([
  ['expret', '; did you mean "expert"?'],
  ['my-bot.py', '; did you mean "python3 my-bot.py", with the quotes?'],
  ['no-such-bot', ''],
])('says what the bot "%s" may have meant, if the shell cannot start it', async (bot, advice) => {
  expect(await cli(`uno arena ${bot} house --timeout 30`)).toMatchObject({
    status: 2,
    stderr: `${bot}: the shell found no such command${advice}\n`,
  });
});

it.each([
  ['uno arena', '# wrong player'],
  ['uno arena --rule play-drawn', '# Ada 7 cards left'],
  ['uno --preset official arena', '# Ada 7 cards left'],
])('%s still referees a file of that name', async (line, remark) => {
  const files = { arena: '2 players\nAda\nBen\n7 red\ndraw Ada\n5 red Ada\n' };
  expect((await cli(line, { files })).stdout).toContain(`5 red Ada\n${remark}`);
});
