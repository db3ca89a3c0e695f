import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DailyScreen } from './capoccione/daily-screen.js';
import { GameScreen } from './capoccione/game-screen.js';
import { StartScreen } from './capoccione/start-screen.js';
import { HomeScreen } from './home-screen.js';
import { lazyScreen } from './lazy-screen.js';
import { hrefOf, useRoute, type Route } from './route.js';

// A game of Capoccione comes with the first screen, so that its player can type at once. These
// screens are fetched when they are needed.
const ShareScreen = lazyScreen(
  async () => (await import('./capoccione/share-screen.js')).ShareScreen,
);
const SolverScreen = lazyScreen(
  async () => (await import('./capoccione/solver/solver-screen.js')).SolverScreen,
);
const SetupScreen = lazyScreen(async () => (await import('./table/setup-screen.js')).SetupScreen);
const TableScreen = lazyScreen(async () => (await import('./table/table-screen.js')).TableScreen);
const RefereeScreen = lazyScreen(
  async () => (await import('./referee/referee-screen.js')).RefereeScreen,
);

interface Tab {
  readonly name: string;
  /** The screens that belong to this tab. The tab opens on the first one. */
  readonly screens: readonly Route['screen'][];
}

const TABS: readonly Tab[] = [
  { name: 'Capoccione', screens: ['capoccione', 'daily', 'game', 'share', 'solver'] },
  { name: 'Uno', screens: ['play', 'table'] },
  { name: 'Referee', screens: ['uno'] },
];

function Screen({ route }: { route: Route }): VNode {
  switch (route.screen) {
    case '':
      return <HomeScreen />;
    case 'capoccione':
      return <StartScreen />;
    case 'daily':
      return <DailyScreen />;
    case 'game':
      return <GameScreen key={route.id} id={route.id} />;
    case 'share':
      return <ShareScreen key={route.id} id={route.id} />;
    case 'solver':
      return <SolverScreen query={route.query} />;
    case 'play':
      return <SetupScreen />;
    case 'table':
      return <TableScreen key={route.id} id={route.id} />;
    case 'uno':
      return <RefereeScreen />;
  }
}

export function App(): VNode {
  const route = useRoute();
  const currentTab = TABS.find(({ screens }) => screens.includes(route.screen));
  const lastVisited = useRef(new Map<Tab, string>());
  if (currentTab) lastVisited.current.set(currentTab, hrefOf(route));

  /** The current tab links to its first screen. Any other tab links to where the user left it. */
  function linkTo(tab: Tab): string {
    const firstScreen = `#/${tab.screens[0]}`;
    return tab === currentTab ? firstScreen : (lastVisited.current.get(tab) ?? firstScreen);
  }

  const main = useRef<HTMLElement>(null);
  // A change of the solver's position is not a new screen, so it keeps the focus where it is.
  const screenKey = route.screen === 'solver' ? route.screen : hrefOf(route);
  useLayoutEffect(() => {
    document.title = currentTab ? `${currentTab.name} · Arbitro` : 'Arbitro';
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screenKey]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="favicon.svg" alt="" width="30" height="30" />
          <span>Arbitro</span>
        </a>
        <nav aria-label="Games">
          {TABS.map((tab) => (
            <a href={linkTo(tab)} aria-current={tab === currentTab ? 'page' : undefined}>
              {tab.name}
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
