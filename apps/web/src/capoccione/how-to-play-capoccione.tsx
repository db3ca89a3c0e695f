import type { VNode } from 'preact';
import { useBoard } from './boards/board-context.js';
import { hasOnlyDigits } from './boards/board-titles.js';
import { numberKeysOf } from './boards/colours.js';
import { Pins } from './pegs.js';

function Keys({ names }: { names: readonly string[] }): VNode {
  return <bdo dir="ltr">{names.map((name, i) => [i > 0 && ' ', <kbd>{name}</kbd>])}</bdo>;
}

export function HowToPlayCapoccione(): VNode {
  const board = useBoard();
  const numberKeys = numberKeysOf(board);
  const noun = hasOnlyDigits(board) ? 'digit' : 'colour';
  return (
    <aside class="how-to" aria-labelledby="how-to">
      <h2 id="how-to">How to play</h2>
      <p>
        <i lang="it">Mastro</i> hides a row of {noun}s, which{' '}
        {board.repeats ? 'may repeat' : 'are all different'}. You are <i lang="it">Ignaro</i>, the
        one who does not know: bet (<i lang="it">scommetti</i>) until you hear{' '}
        <i lang="it">Bravone!</i>, or give up (<i lang="it">arrenditi</i>).
      </p>
      <dl>
        <dt>
          <Pins marks={{ beccati: 1, quasiBeccati: 0 }} length={1} /> OK
        </dt>
        <dd>
          A {noun} in the right place: <i lang="it">beccato</i>.
        </dd>
        <dt>
          <Pins marks={{ beccati: 0, quasiBeccati: 1 }} length={1} /> QUASI
        </dt>
        <dd>
          Almost: a right {noun} in the wrong place. With no OK before it, it is written{' '}
          <code>_QUASI</code>.
        </dd>
      </dl>
      <p>
        The marks do not say which peg earned them. On a keyboard, use{' '}
        <Keys names={board.colours.map(({ initial }) => initial)} />
        {numberKeys.length > 0 && (
          <>
            {' '}
            (or <Keys names={numberKeys} />)
          </>
        )}
        , <kbd>Backspace</kbd> and <kbd>Enter</kbd>.
      </p>
    </aside>
  );
}
