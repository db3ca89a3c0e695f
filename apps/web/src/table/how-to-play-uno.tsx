import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';

interface Props {
  options: Pick<RoomView, 'challenges' | 'calls' | 'rules'>;
}

/** The basic rules, folded away. Challenges and calls are left out if the table has them off. */
export function HowToPlayUno({ options }: Props): VNode {
  const { challenges = true, calls = true, rules } = options;
  return (
    <details>
      <summary>How to play</summary>
      <ul class="bullet-list">
        <li>Be the first with no cards. Match the top card's colour or sign, or draw.</li>
        <li>⊘ skips the next player, ⇄ turns the order round, and +2 makes the next one draw.</li>
        <li>★ and +4 are wild: they go on any card, and you call the colour.</li>
        {challenges && (
          <li>
            A +4 is a bluff if its player held the colour that it was laid on. Challenge a bluff,
            and the bluffer draws the cards. Challenge wrongly, and you draw them and 2 more.
          </li>
        )}
        {calls && (
          <li>
            Tap UNO! before you play your last card but one. Whoever is caught with one card and no
            call draws 2.
          </li>
        )}
        {calls && rules.includes('seven-zero') && (
          <li>
            If a 7 or a 0 hands you a single card, tap UNO! at once, even if you called before.
          </li>
        )}
        <li>The first out scores the cards that the others still hold.</li>
      </ul>
    </details>
  );
}
