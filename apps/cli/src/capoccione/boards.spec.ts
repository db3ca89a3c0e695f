import { GameInput } from '@arbitro/adapters/text';
import { Ports } from '@arbitro/adapters/inversify';
import { MemoryLogReader } from '@arbitro/adapters/memory';
import { stripVTControlCharacters } from 'node:util';
import { cli } from '../../test/harness.js';

const CLASSIC_LEGEND = 'R red  G green  B blue  Y yellow  O orange  P purple';
const jsonOf = async (line) => JSON.parse((await cli(`${line} --format json`)).stdout);

describe('a game on another board', () => {
  it.each([
    [
      '--board classic --secret PYYO',
      ['yellow purple yellow red', 'PYYO'],
      'OK QUASI,QUASI\nBravone!\n',
    ],
    ['--board bulls-and-cows --bets 1 --secret 0159', ['0011', '9150'], 'Game over\n'],
    ['--colors ab --secret abb', ['BAB'], 'OK QUASI,QUASI\n'],
    ['--mode allenamento --colours 3 --secret BBBB', ['BBBR'], 'OK,OK,OK\n'],
    ['--bets none --secret RRRRR', Array(13).fill('RRRRN'), 'OK,OK,OK,OK\n'.repeat(13)],
    ['--board partita --daily 2026-12-25', ['VNVRN'], 'Bravone!\n'],
    ['--colours HINT --secret HINT', ['aiuto', 'hint'], 'Bravone!\n'],
    ['--board classic --dodging', ['RRRR', 'GGGG'], '\n\n'],
  ])('is played with %s', async (options, moves, stdout) => {
    expect(await cli(`capoccione ${options}`, { moves })).toMatchObject({ status: 0, stdout });
  });

  it('repeats a seeded secret, which obeys the board', async () => {
    const surrender = async () =>
      (await cli('capoccione --seed 5 --pegs 6 --colours 6 --no-repeats', { moves: ['arrenditi'] }))
        .stdout;
    const secret = (await surrender()).match(/era: (.*)/)[1];
    expect([...secret].sort().join('')).toBe('BGOPRY');
    expect(await surrender()).toContain(secret);
  });

  it('is offered at a terminal, with its legend, a review and another try', async () => {
    const answers = ['person', 'classic', 'PYYO', 'RRRR', 'aiuto', 'PYYO', '1'];
    const { stdout } = await cli('capoccione', { tty: true, answers });
    expect(stdout).toContain(`${CLASSIC_LEGEND}\nMastro, type a secret of 4 pegs`);
    expect(stdout).toContain(
      `classic, 9 bets left\n 1  RRRR  ····  (no marks)\n\n${CLASSIC_LEGEND}`,
    );
    expect(stdout).toMatch(/Best bet: [GBYOP]{4} \(625 possible/);
    expect(stdout).toContain('Perfect play takes 4.34 bets');
    expect(stdout).toContain('classic, again from bet 1, 10 bets left');
  });

  it('takes a word as a bet if it is one, even if it is also a command', async () => {
    const line = 'capoccione --colours AEIOUT --secret AIUTO';
    const input = new GameInput(new MemoryLogReader('aiuto\n').read(), '<stdin>');
    expect((await cli(line, { swaps: [[Ports.MoveSource, input]] })).stdout).toBe('Bravone!\n');
    expect((await cli(line, { tty: true, answers: ['aiuto'] })).stdout).toContain('Bravone!');
  });

  it('does not show a hidden secret that has a repeat', async () => {
    const answers = ['person', '7717'];
    const { stdout } = await cli('capoccione --board bulls-and-cows', { tty: true, answers });
    expect(stdout.split('Mastro, type')[1]).toMatch(/^[^7]*allows no repeats[^7]*$/);
  });

  it('is refused, with the cause, by a Mastro that was written before boards', async () => {
    const swaps = [[Ports.SequenceSource, { secret: async () => ({ ok: true, value: 'RRGG' }) }]];
    const result = await cli('capoccione --board classic', {
      tty: true,
      answers: ['person'],
      swaps,
    });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('secretFor') });
  });

  it('draws ten colours, each with its own letter and background', async () => {
    const { stdout } = await cli('capoccione --random --colours 10', { tty: true, colour: true });
    expect(new Set(stdout.match(/48;5;\d+m/g)).size).toBe(10);
    expect(stripVTControlCharacters(stdout).replace(/\s+/g, ' ')).toContain(
      'R red G green B blue Y yellow O orange P purple W white K black C cyan M magenta',
    );
  });
});

describe('the coach on another board', () => {
  it('counts the pegs of a puzzle, and lists its secrets', async () => {
    const puzzle = 'capoccione hint --colours 123 --no-repeats --list 12:0:1';
    expect(await jsonOf(puzzle)).toMatchObject({ possible: 2, secrets: ['23', '31'] });
    expect((await cli(puzzle)).stdout).toContain(
      'The 2 possible secrets:\n23 31\n\nThe digits are 1 2 3',
    );
    expect((await cli(`${puzzle} 23:0:1`)).stdout).toContain('The only possible secret is 31.');
  });

  it('lists the first 100 secrets, and none without --list', async () => {
    const { secrets } = await jsonOf('capoccione hint --list');
    expect([secrets.length, secrets[0], secrets[1]]).toEqual([100, 'RRRRR', 'RRRRN']);
    expect((await cli('capoccione hint --list')).stdout).toContain('The first 100 of 1,024');
    expect(await jsonOf('capoccione hint')).not.toHaveProperty('secrets');
  });

  it('says that a last bet is a gamble', async () => {
    const { stdout } = await cli('capoccione hint --board classic --bets 1');
    expect(stdout).toContain('one of 1,296 possible secrets; no win is sure');
  });

  it('says that an estimate is an estimate', async () => {
    expect((await cli('capoccione hint --board super')).stdout).toContain('This is an estimate');
    expect((await cli('capoccione hint --board classic')).stdout).not.toContain('estimate');
    expect((await cli('capoccione review --board super --secret KWKRP RRRRR')).stdout).toMatch(
      /is estimated to be better[^]*These figures are estimates[^]*K black/,
    );
    const solved = await cli('capoccione solve --board super', { tty: true, stdin: 'quit' });
    expect(solved.stdout).toContain('this bet is an estimate');
  });

  it('aligns a review whose initials take two columns', async () => {
    const { stdout } = await cli('capoccione review --colours 红绿A --secret 红绿A AAA 红红红');
    expect(stdout).toMatch(/^ # {2}Bet {5}Secrets.*\n 1 {2}AAA {5}█.*\n.*\n 2 {2}红红红 {2}█/);
  });

  it('solves a secret, or says that the bets ran out', async () => {
    const solve = (options) => cli(`capoccione solve --board classic --secret PYYO${options}`);
    expect((await solve('')).stdout).toMatch(/PYYO\tBravone!\n$/);
    expect((await solve(' --bets 1')).stdout).toMatch(/^[A-Z]{4}\tGame over\n$/);
    const typed = await cli('capoccione solve --board classic --bets 1', { stdin: '0 0' });
    expect(typed.stderr).toBe('Game over: the secret was not found in 1 bet.\n');
  });
});

describe('a refusal', () => {
  it.each([
    ['--pegs 7', 'from 2 to 6 pegs, found 7'],
    ['--pegs four', 'Expected a whole number from 2 to 6'],
    ['--bets 0', 'from 1 to 100 bets'],
    ['--colours 11', 'from 2 to 10 colours'],
    ['--no-repeats', '5 pegs need 5 colours, found 4'],
    ['--board mini', 'classic, super, bulls-and-cows'],
    ['--board classic --mode partita', 'cannot be used with'],
    ['--mode partita hint --board classic', 'cannot be used with'],
    ['--board classic --daily', "the day's puzzle is a partita"],
    ['--bets 3 --up-to 6', "'--up-to' belongs to the kata"],
    ['hint --board super --up-to 13', "'--up-to' belongs to the kata"],
    ['grade --board classic -- true', 'grading belongs to the kata'],
    ['--pegs 3 grade -- true', 'grading belongs to the kata'],
    ['hint --colours 01 0101010:1:0', 'found 7 (the pegs are counted from "0101010")'],
    ['hint --mode allenamento RRNN', 'such as RNVG:1:0'],
    ['--secret RGBY', 'it would fit --board classic'],
    ['hint RRGG:1:1', 'it would fit --board allenamento or --board classic'],
    ['review --secret RVGGN KWKRP', 'it would fit --board super'],
    ['solve --secret 0123', 'it would fit --board bulls-and-cows'],
  ])('of "%s" gives its cause in one line', async (args, words) => {
    const { status, stderr } = await cli(`capoccione ${args}`);
    expect([status, stderr.split('\n')]).toEqual([2, [expect.stringContaining(words), '']]);
  });

  it.each([
    ['RGBY\n', /^<stdin>:1: bad secret: .*; it would fit --board classic\n$/],
    ['RVGGN\n0123\n', /^<stdin>:2: .*; it would fit --board bulls-and-cows\n$/],
  ])('of a line of %j names the board that it would fit', async (text, message) => {
    const input = new GameInput(new MemoryLogReader(text).read(), '<stdin>');
    const swaps = [Ports.SequenceSource, Ports.MoveSource].map((port) => [port, input]);
    expect((await cli('capoccione', { swaps })).stderr).toMatch(message);
  });
});
