import type { VNode } from 'preact';

/** The basic rules, folded away. The part about bluffs is left out if a +4 cannot be challenged. */
export function HowToPlayUno({ challenges = true }: { challenges?: boolean }): VNode {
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
        <li>
          Tap UNO! with two cards or one. Whoever is caught with one card and no call draws 2.
        </li>
        <li>The first out scores the cards that the others still hold.</li>
      </ul>
    </details>
  );
}
