import { cli } from '../../test/harness.js';
import { ProgressBar } from '../progress-bar.js';

const START = '2 players\nAlice\nBob\n7 red\n';
const DRAWN = `${START}draw Alice\n5 red Alice\n`;

describe('uno', () => {
  it.each(['uno', 'uno -', 'uno a.uno'])('"%s" prints the transcript', async (line) => {
    const input = line.endsWith('.uno') ? { files: { 'a.uno': START } } : { stdin: START };
    expect(await cli(line, input)).toEqual({
      status: 0,
      stdout: `${START}# Alice to play\n`,
      stderr: '',
    });
  });

  it.each([
    ['uno', '# wrong player'],
    ['uno --rule play-drawn --rule doubles', '# Alice 7 cards left'],
    ['uno --preset official', '# Alice 7 cards left'],
    ['uno --without play-drawn --preset official', '# wrong player'],
  ])('"%s" applies its rules', async (line, remark) => {
    expect(await cli(line, { stdin: DRAWN })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`5 red Alice\n${remark}`),
    });
  });

  it('keeps the transcript so far, and says where it stopped', async () => {
    const { status, stdout, stderr } = await cli('uno', { stdin: `Friday\n${START}5 rde Alice\n` });
    expect([status, stdout]).toEqual([2, `${START}# Alice to play\n`]);
    expect(stderr).toMatch(
      /^<stdin>:1: warning: .*\n<stdin>:6: found "rde", .*did you mean "red"\? \[unknown-colour\]\n$/,
    );
  });

  it('asks a person again, and does not repeat what they typed', async () => {
    const { status, stdout, stderr } = await cli('uno', {
      stdin: `${START}oops\ndraw Alice\n`,
      tty: true,
    });
    expect([status, stdout]).toEqual([0, '# Alice to play\n# Alice 8 cards left\n# Bob to play\n']);
    expect(stderr).toContain('Type that line again: found "oops"');
  });

  it.each([
    ['hlep', '"hlep" is not a move or a command; did you mean "help"?'],
    ['Udno', 'did you mean "undo"?'],
    ['qiut', 'did you mean "quit"?'],
    ['uno', 'Type that line again: found "uno"'],
  ])('advises a person who types "%s"', async (line, advice) => {
    const { stderr } = await cli('uno', { stdin: `${START}${line}\n`, tty: true });
    expect(stderr).toContain(advice);
  });

  it('asks a person for the players, their names and the opening card', async () => {
    const stdin = '2\nAlice\n\n# a comment\nBbo\nundo\nBob\n8 cards\n7 red';
    const { stdout, stderr } = await cli('uno', { stdin, tty: true, redirected: true });
    expect(stderr.match(/How many players|player \d of 2|Opening card/g)).toEqual([
      'How many players',
      'player 1 of 2',
      ...Array(3).fill('player 2 of 2'),
      'Opening card',
      'player 2 of 2',
      'Opening card',
      'Opening card',
    ]);
    expect(stderr).toContain('such as "5 red Alice" or "draw Bob"');
    expect(stdout).toBe('2 players\nAlice\nBob\n8 cards\n7 red\n# Alice to play\n');
  });

  it.each([
    ['quit', ''],
    [`${START}Quit\ndraw Alice`, `${START}# Alice to play\n`],
  ])('lets a person quit: %j', async (stdin, stdout) => {
    const result = await cli('uno', { stdin, tty: true, redirected: true });
    expect(result).toMatchObject({ status: 0, stdout });
  });

  it('shows a person the top card and the reason for a fault, and accepts help and undo', async () => {
    const stdin = `undo\n${START}5 blue Alice\nhelp\n+2 red Alice\nUndo\n5 red Alice`;
    const { stdout, stderr } = await cli('uno --rule stacking', {
      stdin,
      tty: true,
      redirected: true,
    });
    expect(stderr).toMatch(
      /Nothing to take back[^]*\[7 red\] > # wrong card\n.*\nWhy: 5 blue matches neither/,
    );
    expect(stderr).toMatch(
      /challenge Ben won[^]*\[\+2 red, 2 to draw\] > Took back "\+2 red Alice"\nIt is Alice's/,
    );
    expect(stdout).toBe((await cli('uno', { stdin: `${START}5 blue Alice\n5 red Alice` })).stdout);
  });

  it.each([
    ['uno gone\u001b.uno', 'gone\\u001b.uno: no such file'],
    ['uno --rules x', "unknown option '--rules' (Did you mean --rule?)"],
    ['uno --rule stack', 'The rules are play-drawn'],
    ['uno chek logs', 'a command (arena, check, grade, infer, play, rules, simulate'],
    ['uno infer --rule doubles a.uno', "unknown option '--rule'"],
    ['uno --rule doubles infer a.uno', "'infer' does not take the option '--rule'"],
    ['uno infer a.uno b.uno', 'too many arguments'],
    ['uno check', "missing required argument 'path'"],
    ['uno simulate --players 11', 'from 2 to 10'],
    ['uno simulate --mistakes 5', 'from 0 to 1'],
    ['uno simulate --rule seven-zero', 'add --points'],
    ['uno simulate --points 9 --mistakes 0.1', 'cannot be used with'],
    ['uno play', 'needs a terminal'],
    ['uno simulate --games 2', '--games needs --out'],
  ])('"%s" gets one clear line', async (line, words) => {
    const { status, stdout, stderr } = await cli(line);
    expect([status, stdout, stderr.split('\n')]).toEqual([
      2,
      '',
      [expect.stringContaining(words), ''],
    ]);
  });

  it.each(['uno', 'uno check', 'uno simulate', 'capoccione', 'capoccione hint'])(
    '"%s --help" gives examples',
    async (line) => {
      expect(await cli(`${line} --help`)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining(`Examples:\n  ${line}`),
      });
    },
  );

  it('lists the presets and the rules', async () => {
    expect((await cli('uno rules')).stdout).toMatch(
      /official +play-drawn, .*\n[^]*jump-in +Anyone may/,
    );
  });
});

describe('uno check', () => {
  const files = {
    'd/a.uno': START,
    'd/b.txt': DRAWN,
    'd/c.uno': 'x',
    'd/d.out': `${START}# Bob to play\n`,
  };

  it('goes on after a file that it cannot read', async () => {
    const { status, stdout } = await cli('uno check gone.uno d/', { files });
    expect(status).toBe(2);
    expect(stdout.split('\n')).toEqual([
      'gone.uno: unreadable: no such file or folder [cannot-read]',
      expect.stringMatching(
        /^d\/b.txt:6: wrong player: .* play-drawn would allow it \[not-your-turn\]$/,
      ),
      expect.stringMatching(/^d\/c.uno:1: unreadable: .* \[missing-header\]$/),
      '4 logs: 1 clean, 1 with faults, 2 unreadable',
      '',
    ]);
  });

  it.each([
    ['uno check d/a.uno', 0],
    ['uno check d/b.txt', 1],
    ['uno --rule play-drawn check d/b.txt', 0],
    ['uno check --transcripts d/d.out', 1],
    ['uno check empty/', 2],
  ])('"%s" exits with %i', async (line, status) =>
    expect((await cli(line, { files })).status).toBe(status),
  );

  it('shows the offending line at a terminal', async () => {
    expect((await cli('uno check d/b.txt', { files, tty: true, colour: true })).stdout).toContain(
      '\u001b[33m5 red Alice',
    );
  });

  it('writes JSON, even when there are no logs', async () => {
    const { logs, summary } = JSON.parse(
      (await cli('uno check --format json d/', { files })).stdout,
    );
    expect(summary).toEqual({ clean: 1, faults: 1, unreadable: 1 });
    expect(logs[1].faults).toEqual([
      { line: 6, verdict: 'wrong player', code: 'not-your-turn', message: expect.any(String) },
    ]);
    expect(JSON.parse((await cli('uno check --format json empty/')).stdout).logs).toEqual([]);
  });

  it.each([
    ['text', 'a,b:<c>.uno:5: wrong player: <&%0A::"> is not'],
    ['json', '"message":"<&%0A::\\"> is not'],
    [
      'github',
      '::error file=a%2Cb%3A<c>.uno,line=5,title=wrong player [unknown-player]::a,b:<c>.uno:5: <&%250A::"> is not',
    ],
    [
      'junit',
      'file="a,b:&lt;c&gt;.uno">\n      <failure type="unknown-player" message="&lt;&amp;%0A::&quot;&gt; is not',
    ],
  ])('keeps names intact and harmless in %s', async (format, expected) => {
    const files = { 'a,b:<c>.uno': `${START}draw <&%0A::">\n` };
    expect((await cli(`uno check --format ${format} a,b:<c>.uno`, { files })).stdout).toContain(
      expected,
    );
  });

  it.each(['text', 'github', 'junit'])(
    'says in %s that more faults exist, and escapes a line break in a path',
    async (format) => {
      const files = { 'a\n::b': START + 'draw Bob\n'.repeat(1002) };
      const { stdout } = await cli(`uno check --format ${format} a\n::b`, { files });
      expect(stdout).toContain('2 more faults not listed');
      expect(stdout).not.toContain('\n::b');
    },
  );

  it('draws a progress bar only after a delay, and erases it', async () => {
    const drawn = [];
    let now = 0;
    const progress = new ProgressBar(
      { write: async (text) => drawn.push(text) },
      2,
      'log',
      () => now,
    );
    for await (const chunk of progress.track({ read: () => ['ab', 'cd'] }, 4).read())
      now += chunk.length * 300;
    await progress.erase();
    expect(drawn).toEqual([expect.stringMatching(/█{12}░{12} 50% of 2 logs$/), '\r\u001b[K']);
  });
});

describe('uno infer', () => {
  it.each([
    [START, 0, '--preset kata\n', /^$/],
    [`${DRAWN}5 red Alice\n`, 0, '--rule play-drawn --rule doubles\n', /^$/],
    [`${DRAWN}1 blue Bob\n`, 1, '', /^<stdin>:7: no rules .* --rule play-drawn gets furthest/],
    ['2 players', 2, '', /^<stdin>:1: /],
  ])('gives the right output and exit status in case %#', async (stdin, status, stdout, stderr) => {
    expect(await cli('uno infer -', { stdin })).toEqual({
      status,
      stdout,
      stderr: expect.stringMatching(stderr),
    });
  });
});

describe('uno simulate', () => {
  it('names the seed that deals the same game again', async () => {
    const { stdout, stderr } = await cli('uno simulate --players 3');
    expect(stdout).toMatch(/^3 players\n/);
    expect((await cli(`uno simulate --players 3 ${stderr.match(/--seed \d+/)}`)).stdout).toBe(
      stdout,
    );
  });

  it('writes logs with their answer keys', async () => {
    const files = {};
    await cli('uno simulate --seed 1 --games 3 --mistakes 0.3 --rule stacking --out out', {
      files,
    });
    expect((await cli('uno check --rule stacking out/', { files })).stdout).toContain(
      '3 logs: 0 clean, 3 with faults',
    );
    expect((await cli('uno check --rule stacking --transcripts out/', { files })).stdout).toContain(
      '3 logs: 3 clean',
    );
  });

  it('writes nothing if any file is in the way', async () => {
    const files = { 'out/game-0002.out': 'mine' };
    expect((await cli('uno simulate --games 2 --out out', { files })).status).toBe(2);
    expect(files).toEqual({ 'out/game-0002.out': 'mine' });
  });
});
