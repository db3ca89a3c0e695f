import { serverUrl, PHONE, visit } from './browser.js';

async function ask(path, token, body) {
  const response = await fetch(`${serverUrl()}/v1/uno/tables${path}`, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...(token && { 'seat-token': token }) },
  });
  return response.json();
}

/** A browser that has kept these seats, as release dff98b0 kept them. */
export function visitWithSeats(address, seats, options) {
  const localStorage = [{ name: 'arbitro.seats.1', value: JSON.stringify(seats) }];
  const storageState = { cookies: [], origins: [{ origin: serverUrl(), localStorage }] };
  return visit(address, { ...PHONE, storageState, ...options });
}

/** A table of people, set up and played through the API. The first name is the host's. */
export async function tableOf(names, options) {
  const [host, ...guests] = names;
  const { token, table } = await ask('', '', { name: host, points: 100_000, ...options });
  const { id } = table;
  const tokens = { [host]: token };
  for (const name of guests) tokens[name] = (await ask(`/${id}/seats`, '', { name })).token;

  const view = (name = host) => ask(`/${id}`, tokens[name]);
  const post = (name, route, body = {}) => ask(`/${id}/${route}`, tokens[name], body);
  return {
    id,
    tokens,
    view,
    post,
    open: (name = host, more) => visitWithSeats(`/#/table/${id}`, [[id, tokens[name]]], more),
    /** Everyone takes their first action, and so never calls, until the mover's view is as wanted. */
    async until(isWanted) {
      let now = await view();
      for (;;) {
        if (now.turn !== null && now.turn !== now.you.name) now = await view(now.turn);
        if (isWanted(now)) return now;
        if (now.status === 'over') throw new Error(`the match ended before ${isWanted}`);
        now = await (now.status === 'playing'
          ? post(now.turn, 'actions', { action: now.you.actions[0] })
          : post(host, 'deal'));
      }
    },
  };
}

export const offers = (view, kind) => view.you.choices.find((choice) => choice.kind === kind);

export const handOf = (page) =>
  page.locator('.hand .card').evaluateAll((cards) => cards.map((card) => card.ariaLabel));

/** Taps the part of a card that the next one leaves uncovered. */
export const tapCard = (page, card) =>
  page
    .getByRole('button', { name: `Play ${card}`, exact: true })
    .first()
    .tap({ position: { x: 12, y: 20 } });
