import { Rooms } from '../src/index.js';
import { seeded } from './notation.js';

/** Rooms on a store that keeps JSON, with a clock that moves only when it is told to. */
export function hosting({ seed = 2, bot, uno, bots } = {}) {
  const rows = new Map();
  const listeners = new Set();
  const timers = new Set();
  const errors = [];
  let [now, ids] = [0, 0];
  const store = {
    rows,
    load: async (id) =>
      rows.has(id)
        ? { room: JSON.parse(rows.get(id).json), version: rows.get(id).entries.length }
        : undefined,
    async save(room, buildsOn, entry) {
      const entries = rows.get(room.id)?.entries ?? [];
      if (entries.length !== buildsOn) return false;
      rows.set(room.id, { json: JSON.stringify(room), entries: [...entries, entry] });
      return true;
    },
    findRequest: async (id, key) =>
      rows.get(id).entries.find(({ request }) => request?.key === key)?.request.action,
    async *readLog(id) {
      for (const { lines } of rows.get(id).entries) yield lines;
    },
  };
  const notifier = {
    publish: (id, version) => listeners.forEach((each) => each.id === id && each.listener(version)),
    subscribe(id, listener) {
      const each = { id, listener };
      listeners.add(each);
      return () => listeners.delete(each);
    },
  };
  const services = {
    newId: () => `id-${++ids}`,
    hash: async (token) => [...token].reverse().join(''),
    random: seeded(seed),
    now: () => now,
    after(ms, work) {
      const timer = { at: now + ms, work };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    bot,
    onError: (error) => errors.push(error.message),
  };
  async function wait(ms) {
    const end = now + ms;
    for (;;) {
      await new Promise(setImmediate);
      const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      now = next?.at ?? end;
      if (!next) return;
      timers.delete(next);
      next.work();
    }
  }
  const anotherServer = (options = { uno, bots }) => new Rooms(store, notifier, services, options);
  return {
    rooms: anotherServer(),
    anotherServer,
    store,
    notifier,
    wait,
    errors,
    spend: (ms) => void (now += ms),
    held: () => timers.size + listeners.size,
  };
}

export const codeOf = async (result) => (await result).refusal?.code;
export const valueOf = async (pending) => {
  const result = await pending;
  if (!result.ok) throw new Error(result.refusal.message);
  return result.value;
};

/** Ada hosts and Ben joins. With the usual seed, Ada plays first. */
export async function seat(options = {}, settings) {
  const host = hosting(settings);
  const { token: Ada, room } = await valueOf(host.rooms.open('Ada', options));
  const { token: Ben } = await valueOf(host.rooms.join(room.id, 'Ben'));
  return { ...host, id: room.id, Ada, Ben };
}

export async function dealt(options, settings) {
  const table = await seat(options, settings);
  await valueOf(table.rooms.deal(table.id, table.Ada));
  return table;
}

export async function logOf(rooms, id) {
  let text = '';
  for await (const chunk of await valueOf(rooms.log(id))) text += chunk;
  return text;
}

export async function playRound({ rooms, id, ...tokens }) {
  for (;;) {
    const view = await valueOf(rooms.find(id));
    if (view.turn === null) return view;
    const { you } = await valueOf(rooms.find(id, tokens[view.turn]));
    await valueOf(rooms.act(id, tokens[view.turn], you.actions[0]));
  }
}
