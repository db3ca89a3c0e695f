// Routes live in the fragment, which browsers never send: a game's id stays out of proxies' logs.
import { useLayoutEffect, useState } from 'preact/hooks';

export type Route =
  { readonly screen: 'start' | 'uno' } | { readonly screen: 'game' | 'share'; readonly id: string };

export const hrefOf = (route: Route): string =>
  'id' in route ? `#/${route.screen}/${route.id}` : route.screen === 'uno' ? '#/uno' : '#/';

function currentRoute(): Route {
  const [, screen, id] = location.hash.split('/');
  if ((screen === 'game' || screen === 'share') && id) return { screen, id };
  return { screen: screen === 'uno' ? 'uno' : 'start' };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
