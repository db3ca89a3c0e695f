import fc from 'fast-check';
import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import { cli } from '../../test/harness.js';
import { ClackPrompts } from './clack-prompts.js';
import { wrapText } from './wrap-text.js';

const wordsOf = (text) => text.split(/\s+/).filter(Boolean);
const widestLine = (text) => Math.max(...text.split('\n').map((line) => line.length));

describe('wrapText', () => {
  it('keeps every word whole, and every line within the width', () => {
    const word = fc.stringMatching(/^[a-z-]{1,20} {0,3}$/);
    fc.assert(
      fc.property(fc.array(word, { maxLength: 40, size: 'max' }), fc.nat(60), (words, extra) => {
        const text = words.join(' ');
        const wrapped = wrapText(text, 20 + extra);
        expect(wordsOf(wrapped)).toEqual(wordsOf(text));
        expect(widestLine(wrapped)).toBeLessThanOrEqual(20 + extra);
      }),
      { seed: 1 },
    );
  });

  it('counts no column for a colour code, and two for a wide character', () => {
    const coloured = `${picocolors.createColors(true).red('seven red')} on top`;
    expect(wrapText(coloured, 16)).toBe(coloured);
    expect(wrapText('赤 青 緑 黄', 8)).toBe('赤 青 緑\n黄');
  });

  it('continues a row of a table under its last column', () => {
    expect(
      wrapText('  doubles  Right after a number card, its player may play it again.', 50),
    ).toBe('  doubles  Right after a number card, its player\n           may play it again.');
  });
});

describe('at a terminal of 80 columns', () => {
  const files = { 'a/long/path/to/game.uno': '2 players\nAlice\nBob\n7 red\n5 blue Alice\n' };

  it.each([
    'uno rules',
    'uno --rule stack',
    'uno arena --help',
    'capoccione --help',
    'capoccione hint RRRRR:0:0 RRRRN:3:0',
  ])('"%s" has the same words as in a pipe, and fits', async (line) => {
    const textOf = ({ stdout, stderr }) => stdout + stderr;
    const piped = textOf(await cli(line, { columns: 80 }));
    const shown = textOf(await cli(line, { columns: 80, tty: true }));
    expect(wordsOf(shown)).toEqual(wordsOf(piped));
    expect(widestLine(shown)).toBeLessThanOrEqual(80);
  });

  it('the text of uno check is wrapped, but not its JSON or its text in a pipe', async () => {
    const widthOf = async (format, tty) =>
      widestLine(
        (await cli(`uno check --format ${format} a/`, { files, columns: 80, tty })).stdout,
      );
    expect(await widthOf('text', true)).toBeLessThanOrEqual(80);
    expect(await widthOf('text', false)).toBeGreaterThan(80);
    expect(await widthOf('json', true)).toBe(await widthOf('json', false));
  });
});

describe('the prompts', () => {
  function openPrompts() {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const prompts = new ClackPrompts({ input, output }, { columns: 24 });
    return { input, prompts, readScreen: () => stripVTControlCharacters(`${output.read()}`) };
  }

  it('wrap text beside their margin', () => {
    const { prompts, readScreen } = openPrompts();
    prompts.show('Rules: single-deck, fair-opening');
    expect(readScreen()).toMatch(/\n. {2}Rules: single-deck,\n. {2}fair-opening\n$/);
  });

  it('show help at the ? key, and then the menu again', async () => {
    const { input, prompts, readScreen } = openPrompts();
    const choices = [{ value: 'draw', label: 'Draw a card' }];
    const answer = prompts.choose('Your move', choices, { help: 'Match the colour.' });
    input.write('?');
    await new Promise(setImmediate);
    input.write('\r');
    expect(await answer).toBe('draw');
    expect(readScreen()).toMatch(/Your move[^]*Match the colour\.[^]*Your move/);
  });
});
