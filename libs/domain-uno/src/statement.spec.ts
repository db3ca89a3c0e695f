// The examples in the kata's statement, each written as the transcript that the referee must give.
import { lastRemarks, log, referee, TWO } from '../test/notation.js';

const SIX = '6 players / Alice / Bob / Carol / Dave / Erin / Frank / 7 red / # Alice to play';
const PLUS_TWO_AND_SKIP = `+2 green Carol / # Carol 6 cards left / # Dave 9 cards left / # Erin to play
  skip green Erin / # Erin 6 cards left / # Alice to play`;
const REVERSE = 'reverse green Alice / # Alice 5 cards left / # Frank to play';
const WILDS = `joker blue Frank / # Frank 6 cards left / # Erin to play
  +4 yellow Erin / # Erin 5 cards left / # Dave 13 cards left / # Carol to play`;
const alicePlays = (card) => `${SIX} / ${card} Alice / # Alice 6 cards left / # Bob to play`;
const BOB_DRAWS = 'draw Bob / # Bob 8 cards left / # Carol to play';

describe("the statement's examples", () => {
  it.each([
    [
      'the example input',
      `${alicePlays('5 red')} / 5 green Bob / # Bob 6 cards left / # Carol to play / ${PLUS_TWO_AND_SKIP} / ${REVERSE} / ${WILDS}`,
    ],
    [
      'the example output, with its wrong card corrected',
      `${alicePlays('7 green')} / ${BOB_DRAWS} / ${PLUS_TWO_AND_SKIP} / ${REVERSE} / ${WILDS}`,
    ],
    [
      'the example output, as it is printed',
      `${alicePlays('5 red')} / ${BOB_DRAWS} / +2 green Carol / # wrong card / # Carol to play`,
    ],
    [
      'the example of illegal moves',
      `${alicePlays('7 green')} / ${BOB_DRAWS} / ${PLUS_TWO_AND_SKIP}
      2 green Frank / # wrong player / # Alice to play / ${REVERSE}
      2 blue Frank / # wrong card / # Frank to play`,
    ],
  ])('%s', async (_, text) => {
    const transcript = log(text);
    const withoutRemarks = transcript.replace(/^#.*\n/gm, '');
    expect(await referee(withoutRemarks)).toEqual({ transcript, error: undefined });
  });

  const ONE_CARD_LEFT = `${TWO} / 7 blue${' / skip blue Alice'.repeat(6)}`;
  it('the end of a game', async () => {
    expect(await lastRemarks(ONE_CARD_LEFT)).toBe('Alice 1 card left / Alice to play');
    expect(await lastRemarks(`${ONE_CARD_LEFT} / 1 blue Alice`)).toBe(
      'Alice 0 card left / Alice wins',
    );
    expect(await lastRemarks(`${ONE_CARD_LEFT} / 1 blue Alice / 2 blue Bob`)).toBe('wrong player');
  });
});
