import { log, reader, TWO } from '../../test/notation.js';
import { gradeTranscript } from '../index.js';

const CORRECT = log(
  `${TWO} / 7 red / # Alice to play / draw Bob / # wrong player / # Alice to play`,
);

it.each([CORRECT, CORRECT.replaceAll('\n', ' \r\n\r\n')])(
  'passes a transcript that gives the right verdict on an illegal move (%#)',
  async (text) => {
    expect(await gradeTranscript(reader(text))).toMatchObject({ status: 'clean', faultCount: 0 });
  },
);

it.each([
  [
    CORRECT.replaceAll('Alice to', 'Bob to'),
    5,
    'found "# Bob to play", expected "# Alice to play"',
  ],
  [CORRECT.replace('# Alice to play\n', ''), 5, 'found "draw Bob", expected "# Alice to play"'],
  [
    CORRECT.replace(/# Alice to play\n$/, ''),
    7,
    'found the end of the file, expected "# Alice to play"',
  ],
  [`${CORRECT}# done\n`, 9, 'found "# done", expected no # line here'],
])('reports the first line that differs (%#)', async (text, line, message) => {
  expect(await gradeTranscript(reader(text))).toMatchObject({
    faults: [{ line, verdict: 'wrong transcript', code: 'transcript-differs', message }],
    faultCount: 1,
  });
});
