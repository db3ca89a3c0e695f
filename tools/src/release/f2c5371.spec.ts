// The fixtures were written by release f2c5371. Every later release must match them as they are.
import { MemoryLogReader, MemoryOutputSink } from '@arbitro/adapters/memory';
import { seededRandom } from '@arbitro/adapters/random';
import { scommetti, viewGame } from '@arbitro/domain-capoccione';
import { parseMove, playMove, refereeLog, simulateGame } from '@arbitro/domain-uno';
import { digest, fixture, runCommand } from '../../test/release.js';
import { describeCapoccione, describeUno } from './released-program.js';

it.each(fixture('commands'))('$command keeps its output', ({ command, input, output }) => {
  expect(runCommand(command, input)).toBe(output);
});

it('a seed keeps its game and its transcript, under each released rule set', async () => {
  for (const pinned of fixture('simulations')) {
    const { log, mistakeLines, hands } = simulateGame({
      ...pinned,
      random: seededRandom(pinned.seed),
    });
    const output = new MemoryOutputSink();
    await refereeLog(new MemoryLogReader(log), output, { rules: pinned.rules });
    const game = digest(JSON.stringify([log, mistakeLines, hands]));
    expect({ ...pinned, game, transcript: digest(output.text) }).toEqual(pinned);
  }
});

it.each(fixture('tables'))('stored table %# plays on', ({ table, moves, after }) => {
  for (const { move, ...expected } of moves) {
    const outcome = playMove(table, parseMove(move));
    expect(outcome).toMatchObject(expected);
    table = outcome.table;
  }
  expect(table).toMatchObject(after);
});

it.each(fixture('games'))('stored game %# plays on', ({ game, bet, view }) => {
  expect(viewGame(scommetti(game, bet).value)).toEqual(view);
});

it('a program written against the release runs', async () => {
  expect(describeUno('2 players\nAda\nBen\n7 red\n+2 red Ada\ndraw Ada')).toEqual([
    'Ada is next',
    'Ada lays +2 red',
    'Ada has 6',
    'Ben has 9',
    'Ben is passed over',
    'Ada is next',
    'Ada draws',
    'Ada has 7',
    'Ben is next',
  ]);
  expect(await describeCapoccione(['RRNNV', 'aiuto', 'arrenditi'])).toEqual([
    'OK QUASI,QUASI',
    'no hints here',
    'Game over! La Sequenza Segreta era: RVGGN',
  ]);
});
