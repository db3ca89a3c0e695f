import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { CopyButton } from './copy-button.js';

const isOnlyThisMachine = (): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

function QrCode({ link }: { link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { border: 4 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link, as a QR code">
      <path d={squares.join('')} />
    </svg>
  );
}

/** A link for a friend, to copy or to scan. */
export function ShareLink({ href, label }: { href: string; label: string }): VNode {
  const link = new URL(href, location.href).href;
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <div class="link">
        <input ref={field} readOnly value={link} aria-label={label} />
        <CopyButton field={field}>Copy</CopyButton>
      </div>
      {isOnlyThisMachine() ? (
        <p class="tip">
          This link works only on this machine. To open the server to others on your network, start
          it with <code>npm start -- --host 0.0.0.0</code> (or{' '}
          <code>arbitro-server --host 0.0.0.0</code>), and put this machine's network address in the
          link in place of <code>{location.hostname}</code>. Opened at that address, this page shows
          a QR code too.
        </p>
      ) : (
        <QrCode link={link} />
      )}
    </>
  );
}
