import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GameScreen } from './capoccione/game-screen.js';
import { HowToPlay } from './capoccione/how-to-play.js';
import { ShareScreen } from './capoccione/share-screen.js';
import { StartScreen } from './capoccione/start-screen.js';
import { hrefOf, useRoute, type Route } from './route.js';
import { UnoScreen } from './uno/uno-screen.js';

function Screen({ route }: { route: Route }): VNode {
  if (route.screen === 'uno') return <UnoScreen />;
  if (route.screen === 'game') return <GameScreen key={route.id} id={route.id} />;
  return (
    <div class="capoccione">
      {route.screen === 'share' ? <ShareScreen id={route.id} /> : <StartScreen />}
      <HowToPlay />
    </div>
  );
}

export function App(): VNode {
  const route = useRoute();
  const isUno = route.screen === 'uno';
  // The Capoccione tab leads back to the game that was left.
  const capoccioneHref = useRef('#/');
  if (!isUno) capoccioneHref.current = hrefOf(route);

  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = `${isUno ? 'Uno' : 'Capoccione'} · Arbitro`;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [route]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="favicon.svg" alt="" width="30" height="30" />
          Arbitro
        </a>
        <nav aria-label="Games">
          <a href={capoccioneHref.current} aria-current={isUno ? undefined : 'page'}>
            Capoccione
          </a>
          <a href="#/uno" aria-current={isUno ? 'page' : undefined}>
            Uno
          </a>
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Screen route={route} />
      </main>
      <footer>
        <a href="docs">API</a> · UNO is a trademark of Mattel, which has no part in this.
      </footer>
    </>
  );
}
