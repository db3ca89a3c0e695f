import type { VNode } from 'preact';

const ANIMALS = [...'🦊🐼🐸🦁🐙🐨🐯🐰🦉🐧'];

/** Gives each of ten seats its own hue, far on the colour wheel from those of its neighbours. */
const hueOf = (seat: number): number => 30 + seat * 108;

/** A picture that tells a seat from the others at a glance. */
export function Avatar({ seat, isBot }: { seat: number; isBot: boolean }): VNode {
  return (
    <span class="avatar" aria-hidden="true" style={{ '--hue': hueOf(seat) }}>
      {isBot ? '🤖' : ANIMALS[seat]}
    </span>
  );
}
