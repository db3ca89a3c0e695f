import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DailyScreen } from './capoccione/daily-screen.js';
import { GameScreen } from './capoccione/game-screen.js';
import { ShareScreen } from './capoccione/share-screen.js';
import { StartScreen } from './capoccione/start-screen.js';
import { HomeScreen } from './home-screen.js';
import { RefereeScreen } from './referee/referee-screen.js';
import { hrefOf, useRoute, type Route } from './route.js';
import { SetupScreen } from './table/setup-screen.js';
import { TableScreen } from './table/table-screen.js';

/** The screens under each tab. */
const TABS: Record<string, readonly Route['screen'][]> = {
  Capoccione: ['capoccione', 'daily', 'game', 'share'],
  Uno: ['play', 'table'],
  Referee: ['uno'],
};

function Screen({ route }: { route: Route }): VNode {
  switch (route.screen) {
    case 'capoccione':
      return <StartScreen />;
    case 'daily':
      return <DailyScreen />;
    case 'game':
      return <GameScreen key={route.id} id={route.id} />;
    case 'share':
      return <ShareScreen key={route.id} id={route.id} />;
    case 'play':
      return <SetupScreen />;
    case 'table':
      return <TableScreen key={route.id} id={route.id} />;
    case 'uno':
      return <RefereeScreen />;
    default:
      return <HomeScreen />;
  }
}

export function App(): VNode {
  const route = useRoute();
  const tab = Object.keys(TABS).find((name) => TABS[name]!.includes(route.screen));
  // Another tab leads back to where it was left.
  const left = useRef<Record<string, string>>({});
  if (tab) left.current[tab] = hrefOf(route);

  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = tab ? `${tab} · Arbitro` : 'Arbitro';
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [route]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="favicon.svg" alt="" width="30" height="30" />
          <span>Arbitro</span>
        </a>
        <nav aria-label="Games">
          {Object.entries(TABS).map(([name, [first]]) => (
            <a
              href={(name !== tab && left.current[name]) || `#/${first}`}
              aria-current={name === tab ? 'page' : undefined}
            >
              {name}
            </a>
          ))}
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
