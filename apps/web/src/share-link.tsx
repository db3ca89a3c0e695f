import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { CopyButton } from './copy-button.js';
import { call } from './server.js';

const isOnlyThisMachine = (): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** Where friends can open this page, the likeliest first; undefined until the server has said. */
function usePublicUrls(): readonly string[] | undefined {
  const [urls, setUrls] = useState(isOnlyThisMachine() ? undefined : [location.href]);
  useEffect(() => {
    if (urls) return;
    call<{ urls: string[] }>('v1/network').then(
      (network) => setUrls(network.urls),
      () => setUrls([]),
    );
  }, []);
  return urls;
}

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
  const urls = usePublicUrls();
  const [chosen, setChosen] = useState(0);
  const link = new URL(href, urls?.[chosen] ?? location.href).href;
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <div class="link">
        <input ref={field} readOnly value={link} aria-label={label} />
        <CopyButton field={field}>Copy</CopyButton>
      </div>
      {urls?.length === 0 && (
        <p class="tip">
          This link works only on this machine. For friends on your network, start the server with{' '}
          <code>npm start -- --host 0.0.0.0</code> (or <code>arbitro-server --host 0.0.0.0</code>)
          and reload this page. In a container, put the machine's address in place of{' '}
          <code>{location.hostname}</code> in the link that you send, and stay on this page
          yourself.
        </p>
      )}
      {!!urls?.length && <QrCode link={link} />}
      {urls && urls.length > 1 && (
        <button type="button" onClick={() => setChosen((chosen + 1) % urls.length)}>
          Friends cannot open it? Try another address
        </button>
      )}
    </>
  );
}
