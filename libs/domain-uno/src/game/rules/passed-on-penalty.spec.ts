// A team's rule may let a card that adds nothing, such as a reverse, pass a waiting penalty on.
import { lastRemarks, log, THREE, TWO } from '../../../test/notation.js';
import { unoWith } from '../../../test/team-rules.js';
import { PRESETS } from '../../index.js';

const uno = unoWith({
  needs: ['stacking'],
  excuses: ({ action }, code) => code === 'penalty-pending' && action.card.face === 'reverse',
});
const rules = [...PRESETS.official, 'ours'];
const TWO_SENT_BACK = '7 red / +2 red Alice / reverse red Bob';
const FOUR_SENT_BACK = '7 red / +4 red Alice / reverse red Bob';

it.each([
  [`${TWO} / ${TWO_SENT_BACK}`, [], 'Bob 6 cards left / Alice to play'],
  [`${TWO} / ${TWO_SENT_BACK} / draw Alice`, [], 'Alice 8 cards left / Bob to play'],
  [`${TWO} / 7 red / reverse red Alice`, [], 'Alice 6 cards left / Alice to play'],
  [
    `${THREE} / ${TWO_SENT_BACK} / +2 red Alice / draw Carol`,
    [],
    'Carol 11 cards left / Bob to play',
  ],
  [
    `${THREE} / ${TWO_SENT_BACK} / reverse blue Alice / +2 blue Bob`,
    [],
    'Bob 5 cards left / Carol to play',
  ],
  [`${THREE} / ${FOUR_SENT_BACK} / +4 blue Alice`, [], 'Alice 5 cards left / Carol to play'],
  [
    `${THREE} / ${TWO_SENT_BACK} / +4 blue Alice`,
    ['four-on-two'],
    'Alice 5 cards left / Carol to play',
  ],
  [
    `${THREE} / ${FOUR_SENT_BACK} / +2 red Alice`,
    ['two-on-four'],
    'Alice 5 cards left / Carol to play',
  ],
  [`${THREE} / ${FOUR_SENT_BACK} / +2 red Alice`, [], 'wrong card / Alice to play'],
  // The answer must still match the top card.
  [`${THREE} / ${TWO_SENT_BACK} / +2 blue Alice`, [], 'wrong card / Alice to play'],
])('%s, with %j, gets %s', async (text, moreRules, remarks) => {
  expect(await lastRemarks(text, [...rules, ...moreRules], uno)).toBe(remarks);
});

it('the fault names both faces that answer the penalty', () => {
  const { steps } = uno.replayMatch(log(`${THREE} / ${TWO_SENT_BACK} / 5 red Alice`), { rules });
  expect(steps.at(-1).fault.message).toBe(
    '2 cards are waiting: Alice must play another +2, play another reverse or draw them',
  );
});
