import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { CopyButton } from './copy-button.js';
import { httpGet } from './http.js';

/** A link to one of these hosts would lead a friend to their own machine. */
const LOCAL_HOSTNAME = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/**
 * Returns the addresses at which friends can open this page, the most likely one first. On a local
 * host it has to ask the server, and returns undefined until the answer arrives.
 */
function usePublicUrls(): readonly string[] | undefined {
  const isLocal = LOCAL_HOSTNAME.test(location.hostname);
  const [urls, setUrls] = useState(isLocal ? undefined : [location.href]);
  useEffect(() => {
    if (!isLocal) return;
    httpGet<{ urls: string[] }>('v1/network').then(
      (network) => setUrls(network.urls),
      () => setUrls([]),
    );
  }, []);
  return urls;
}

function QrCode({ link }: { link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { border: 4 }), [link]);
  const squareAt = (x: number, y: number): string => `M${x} ${y}h1v1h-1z`;
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? squareAt(x, y) : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link, as a QR code">
      <path d={squares.join('')} />
    </svg>
  );
}

/** A link that a friend can copy or scan. */
export function ShareLink({ href, label }: { href: string; label: string }): VNode {
  const urls = usePublicUrls();
  const [urlIndex, setUrlIndex] = useState(0);
  const link = new URL(href, urls?.[urlIndex] ?? location.href).href;
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <div class="share-link">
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
      {urls && urls.length > 0 && <QrCode link={link} />}
      {urls && urls.length > 1 && (
        <button type="button" onClick={() => setUrlIndex((urlIndex + 1) % urls.length)}>
          Friends cannot open it? Try another address
        </button>
      )}
    </>
  );
}
