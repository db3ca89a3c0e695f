import type { VNode } from 'preact';
import { hrefOf } from '../route.js';
import { ShareLink } from '../share-link.js';

export function ShareScreen({ id }: { id: string }): VNode {
  const href = hrefOf({ screen: 'game', id });
  return (
    <div class="capoccione">
      <section class="panel share">
        <h1>Your secret is hidden</h1>
        <p class="lead">
          It stays on the server until the game ends. Now find someone to crack it.
        </p>
        <h2>Pass this device</h2>
        <a class="button primary wide" href={href}>
          Start guessing
        </a>
        <h2>Or send a link</h2>
        <ShareLink href={href} label="Link to the game" />
      </section>
    </div>
  );
}
