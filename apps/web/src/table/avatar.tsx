import type { VNode } from 'preact';

const ANIMALS = [...'🦊🐼🐸🦁🐙🐨🐯🐰🦉🐧'];

/** A face for each seat, to know it by at a glance. */
export function Avatar({ seat, bot }: { seat: number; bot: boolean }): VNode {
  return (
    <span class="avatar" aria-hidden="true" style={{ '--hue': 30 + seat * 108 }}>
      {bot ? '🤖' : ANIMALS[seat]}
    </span>
  );
}
