import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ErrorNotice, StatusBanner } from './notice.js';

/**
 * The button reloads the whole page, for two reasons. A browser may remember that an import failed,
 * and after an upgrade of the server the scripts have new names.
 */
function LoadFailure(): VNode {
  return (
    <section class="panel">
      <h1>This screen did not load</h1>
      <ErrorNotice text="The server did not answer, or it has a newer page. Nothing is lost." />
      <div class="actions">
        <button type="button" class="primary" onClick={() => location.reload()}>
          Try again
        </button>
      </div>
    </section>
  );
}

/** Makes a screen whose script is fetched when it is first shown, so that the page starts quickly. */
export function lazyScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;

  return function LazyScreen(props: Props): VNode {
    const [status, setStatus] = useState<'loading' | 'loaded' | 'failed'>('loading');
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (screen) => {
          Loaded = screen;
          setStatus('loaded');
        },
        () => setStatus('failed'),
      );
    }, []);

    if (Loaded) return <Loaded {...props} />;
    if (status === 'failed') return <LoadFailure />;
    return (
      <div aria-busy="true">
        <StatusBanner text="Loading…" />
      </div>
    );
  };
}
