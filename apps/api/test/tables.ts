import { until } from './client.js';

export const TABLES = '/v1/uno/tables';

/** A client for one seat at a table, on one server. Without a token, it is a spectator. */
export function seatAt(server, id, token) {
  const path = `${TABLES}/${id}`;
  const auth = token === undefined ? {} : { authorization: `Bearer ${token}` };
  const post = (route, body, headers) =>
    server.post(`${path}/${route}`, body, { ...auth, ...headers });
  const get = (route = '') => server.get(path + route, auth);
  return {
    id,
    token,
    get,
    post,
    view: async () => (await get()).body,
    act: (action, key) => post('actions', { action }, key && { 'idempotency-key': key }),
    viaServer: (otherServer) => seatAt(otherServer, id, token),
    join: async (name) => seatAt(server, id, (await post('seats', { name })).body.token),
    async watch() {
      const abort = new AbortController();
      const response = await fetch(`${server.url}${path}/events`, {
        headers: auth,
        signal: abort.signal,
      });
      const stream = { response, text: '', close: () => abort.abort() };
      stream.tables = () =>
        [...stream.text.matchAll(/^data: (.*)\n\n/gm)].map(([, json]) => JSON.parse(json));
      stream.waitForVersion = (version) => until(() => stream.tables().at(-1)?.version >= version);
      stream.ended = (async () => {
        for await (const chunk of response.body.pipeThrough(new TextDecoderStream()))
          stream.text += chunk;
      })().then(
        () => 'ended',
        () => 'cut',
      );
      return stream;
    },
  };
}

export async function openTable(server, options) {
  const { token, table } = (await server.post(TABLES, { name: 'Ada', ...options })).body;
  return seatAt(server, table.id, token);
}

/**
 * Deals to Ada and Ben until the first card is a number, and returns both seats in their order of
 * play.
 */
export async function dealTwo(server, options) {
  const Ada = await openTable(server, options);
  const seats = { Ada, Ben: await Ada.join('Ben') };
  const { turn, top } = (await Ada.post('deal')).body;
  if (!/^\d/.test(top)) return dealTwo(server, options);
  const other = turn === 'Ada' ? 'Ben' : 'Ada';
  return [turn, other].map((name) => ({ ...seats[name], name }));
}
