// A route is written in the URL's fragment. Browsers never send the fragment to a server, so the
// id in a link stays out of the logs of proxies.
import { useLayoutEffect, useState } from 'preact/hooks';

// 'play' sets up an Uno table. 'uno' is the referee, because released links lead there.
const SCREENS_WITHOUT_ID = ['capoccione', 'daily', 'play', 'uno'] as const;
const SCREENS_WITH_ID = ['game', 'share', 'table'] as const;
const HOME_SCREEN = '';

export type Route =
  | { readonly screen: (typeof SCREENS_WITHOUT_ID)[number] | typeof HOME_SCREEN }
  | { readonly screen: (typeof SCREENS_WITH_ID)[number]; readonly id: string }
  | { readonly screen: 'solver'; readonly query: string };

export function hrefOf(route: Route): string {
  if (route.screen === 'solver') return route.query ? `#/solver?${route.query}` : '#/solver';
  return 'id' in route ? `#/${route.screen}/${route.id}` : `#/${route.screen}`;
}

export function goTo(route: Route): void {
  location.hash = hrefOf(route);
}

/**
 * Changes the address within one screen. Unlike `goTo`, it tells the page at once, so that the next
 * key already acts on the new route.
 */
export function changeRoute(route: Route, how: 'push' | 'replace'): void {
  history[`${how}State`](null, '', hrefOf(route));
  dispatchEvent(new HashChangeEvent('hashchange'));
}

function currentRoute(): Route {
  const solver = /^#\/solver\b\/?\??(.*)/.exec(location.hash);
  if (solver) return { screen: 'solver', query: solver[1]! };
  const [, name, id] = location.hash.split('/');
  const screenWithId = SCREENS_WITH_ID.find((screen) => screen === name);
  if (screenWithId && id) return { screen: screenWithId, id };
  return { screen: SCREENS_WITHOUT_ID.find((screen) => screen === name) ?? HOME_SCREEN };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const onHashChange = (): void => setRoute(currentRoute());
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  }, []);
  return route;
}
