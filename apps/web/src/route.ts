// Routes live in the fragment, which browsers never send: an id stays out of proxies' logs.
import { useLayoutEffect, useState } from 'preact/hooks';

// The referee is at #/uno, where released links lead.
const PLAIN = ['capoccione', 'daily', 'play', 'uno'] as const;
const WITH_ID = ['game', 'share', 'table'] as const;

export type Route =
  | { readonly screen: (typeof PLAIN)[number] | '' }
  | { readonly screen: (typeof WITH_ID)[number]; readonly id: string };

export const hrefOf = (route: Route): string =>
  `#/${route.screen}${'id' in route ? `/${route.id}` : ''}`;

export const goTo = (route: Route): void => void (location.hash = hrefOf(route));

function currentRoute(): Route {
  const [, name, id] = location.hash.split('/');
  const screen = WITH_ID.find((each) => each === name);
  return screen && id ? { screen, id } : { screen: PLAIN.find((each) => each === name) ?? '' };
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
