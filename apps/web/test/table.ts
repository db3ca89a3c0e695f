import { serverUrl, PHONE, visit } from './browser.js';

async function callApi(path, token, body) {
  const response = await fetch(`${serverUrl()}/v1/uno/tables${path}`, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...(token && { 'seat-token': token }) },
  });
  return response.json();
}

/** Opens a browser that has these seat tokens, stored as release dff98b0 stored them. */
export function visitWithSeats(address, seats, options) {
  const localStorage = [{ name: 'arbitro.seats.1', value: JSON.stringify(seats) }];
  const storageState = { cookies: [], origins: [{ origin: serverUrl(), localStorage }] };
  return visit(address, { ...PHONE, storageState, ...options });
}

/** Creates a table without bots, which a test plays through the API. The first name is the host. */
export async function createTable(names, options) {
  const [host, ...guests] = names;
  const { token, table } = await callApi('', '', { name: host, points: 100_000, ...options });
  const { id } = table;
  const tokens = { [host]: token };
  for (const name of guests) tokens[name] = (await callApi(`/${id}/seats`, '', { name })).token;

  const view = (name = host) => callApi(`/${id}`, tokens[name]);
  const post = (name, route, body = {}) => callApi(`/${id}/${route}`, tokens[name], body);
  return {
    id,
    tokens,
    view,
    post,
    /** Adds a latecomer to the queue. */
    async queue(name) {
      tokens[name] = (await callApi(`/${id}/queue`, '', { name })).token;
    },
    open: (name = host, more) => visitWithSeats(`/#/table/${id}`, [[id, tokens[name]]], more),
    /**
     * Plays until the view of the player in turn passes `isWanted`. Each player takes the first
     * action on offer, and so never calls UNO.
     */
    async playUntil(isWanted) {
      let current = await view();
      for (;;) {
        if (current.turn !== null && current.turn !== current.you.name)
          current = await view(current.turn);
        if (isWanted(current)) return current;
        if (current.status === 'over') throw new Error(`the match ended before ${isWanted}`);
        current = await (current.status === 'playing'
          ? post(current.turn, 'actions', { action: current.you.actions[0] })
          : post(host, 'deal'));
      }
    },
  };
}

/** Posts to any table, such as a rematch, with a token. */
export const postTo = (id, token, route, body = {}) => callApi(`/${id}/${route}`, token, body);

export const findChoice = (view, kind) => view.you.choices.find((choice) => choice.kind === kind);

export const handOf = (page) =>
  page.locator('.hand .card').evaluateAll((cards) => cards.map((card) => card.ariaLabel));

/** Taps the part of a card that the next one leaves uncovered. */
export const tapCard = (page, card) =>
  page
    .getByRole('button', { name: `Play ${card}`, exact: true })
    .first()
    .tap({ position: { x: 12, y: 20 } });
