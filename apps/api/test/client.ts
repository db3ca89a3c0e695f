import { setTimeout } from 'node:timers/promises';

/** Waits for something to come true. */
export async function until(isTrue) {
  for (let tries = 0; !(await isTrue()); tries++) {
    if (tries === 1500) throw new Error(`never true: ${isTrue}`);
    await setTimeout(20);
  }
}

export const GAMES = '/v1/capoccione/games';

/** A client of one server. It sends an object as JSON, and anything else as it is. */
export function clientOf(url) {
  async function send(method, path, payload, headers) {
    const isJson = typeof payload === 'object' && !ArrayBuffer.isView(payload);
    const response = await fetch(url + path, {
      method,
      body: isJson ? JSON.stringify(payload) : payload,
      headers: { ...(isJson && { 'content-type': 'application/json' }), ...headers },
    });
    const text = await response.text();
    const body = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
    return { status: response.status, headers: Object.fromEntries(response.headers), body };
  }
  const get = (path, headers) => send('GET', path, undefined, headers);
  const post = (path, payload, headers) => send('POST', path, payload, headers);
  return {
    url,
    get,
    post,
    /** Starts a game, and returns its path. */
    start: async (options = { secret: 'RVGGN' }) => (await post(GAMES, options)).headers.location,
    bet: (game, sequence, key) =>
      post(`${game}/bets`, { sequence }, key && { 'idempotency-key': key }),
  };
}
