import { COLOURS } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { Pegs, Pins } from './pegs.js';

export function HowToPlayCapoccione(): VNode {
  return (
    <aside class="how-to" aria-labelledby="how-to">
      <h2 id="how-to">How to play</h2>
      <p>
        <i lang="it">Mastro</i> hides a row of colours, which may repeat. You are{' '}
        <i lang="it">Ignaro</i>, the one who does not know: bet (<i lang="it">scommetti</i>) until
        you hear <i lang="it">Bravone!</i>, or give up (<i lang="it">arrenditi</i>).
      </p>
      <ul class="colour-key">
        {COLOURS.map(({ initial, name, english }) => (
          <li>
            <Pegs sequence={initial} label={initial} /> <i lang="it">{name}</i> {english}
          </li>
        ))}
      </ul>
      <dl>
        <dt>
          <Pins marks={{ beccati: 1, quasiBeccati: 0 }} length={1} /> OK
        </dt>
        <dd>
          A colour in the right place: <i lang="it">beccato</i>.
        </dd>
        <dt>
          <Pins marks={{ beccati: 0, quasiBeccati: 1 }} length={1} /> QUASI
        </dt>
        <dd>
          Almost: a right colour in the wrong place. With no OK before it, it is written{' '}
          <code>_QUASI</code>.
        </dd>
      </dl>
      <p>
        The marks do not say which peg earned them. On a keyboard, use <kbd>R</kbd> <kbd>N</kbd>{' '}
        <kbd>V</kbd> <kbd>G</kbd>, <kbd>Backspace</kbd> and <kbd>Enter</kbd>.
      </p>
    </aside>
  );
}
