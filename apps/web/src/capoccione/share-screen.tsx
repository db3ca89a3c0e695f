import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { hrefOf } from '../route.js';

const isOnlyThisMachine = (): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

export function ShareScreen({ id }: { id: string }): VNode {
  const href = hrefOf({ screen: 'game', id });
  const link = new URL(href, location.href).href;
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState('');

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setStatus('Copied.');
    } catch {
      // Browsers keep the clipboard from pages on plain HTTP.
      setStatus('The link is selected: copy it from there.');
    }
  }

  return (
    <section class="panel share">
      <h1>Your secret is hidden</h1>
      <p class="lead">It stays on the server until the game ends. Now find someone to crack it.</p>
      <h2>Pass this device</h2>
      <a class="button primary wide" href={href}>
        Start guessing
      </a>
      <h2>Or send a link</h2>
      <div class="link">
        <input ref={field} readOnly value={link} aria-label="Link to the game" />
        <button type="button" onClick={copy}>
          Copy
        </button>
      </div>
      <p role="status" class="muted">
        {status}
      </p>
      {isOnlyThisMachine() && (
        <p class="tip">
          This link works only on this machine. To open the server to others on your network, start
          it with <code>npm start -- --host 0.0.0.0</code> (or{' '}
          <code>arbitro-server --host 0.0.0.0</code>), and put this machine's network address in the
          link in place of <code>{location.hostname}</code>.
        </p>
      )}
    </section>
  );
}
