import { Rooms } from '../src/index.js';
import { seeded } from './notation.js';

/** Creates `Rooms` with a store that keeps JSON in memory, and a clock that only the test moves. */
export function createTestServer({ seed = 2, bot, uno, bots } = {}) {
  const rows = new Map();
  const subscriptions = new Set();
  const timers = new Set();
  const errors = [];
  let now = 0;
  let lastId = 0;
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
    publish(id, version) {
      for (const subscription of subscriptions)
        if (subscription.id === id) subscription.listener(version);
    },
    subscribe(id, listener) {
      const subscription = { id, listener };
      subscriptions.add(subscription);
      return () => subscriptions.delete(subscription);
    },
  };
  const services = {
    newId: () => `id-${++lastId}`,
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
  /** Moves the clock forward. Timers run in order, and pending promises settle before each one. */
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
  /** Stands for a second process that shares the store and the notifier. */
  const anotherServer = (options = { uno, bots }) => new Rooms(store, notifier, services, options);
  return {
    rooms: anotherServer(),
    anotherServer,
    store,
    notifier,
    wait,
    errors,
    /** Moves the clock forward without running any timer. */
    advanceClock(ms) {
      now += ms;
    },
    /** Counts the timers and subscriptions that are still active. */
    openHandles: () => timers.size + subscriptions.size,
  };
}

export const codeOf = async (result) => (await result).refusal?.code;
export const valueOf = async (pending) => {
  const result = await pending;
  if (!result.ok) throw new Error(result.refusal.message);
  return result.value;
};

/** Opens a room that Ada hosts and Ben joins. The fields `Ada` and `Ben` are their tokens. */
export async function seat(options = {}, settings) {
  const server = createTestServer(settings);
  const { token: Ada, room } = await valueOf(server.rooms.open('Ada', options));
  const { token: Ben } = await valueOf(server.rooms.join(room.id, 'Ben'));
  return { ...server, id: room.id, Ada, Ben };
}

/** Like `seat`, and deals the first round. With the default seed, Ada plays first. */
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

/** Plays to the end of the round. Each person always takes their first legal action. */
export async function playRound({ rooms, id, ...tokens }) {
  for (;;) {
    const view = await valueOf(rooms.find(id));
    if (view.turn === null) return view;
    const { you } = await valueOf(rooms.find(id, tokens[view.turn]));
    await valueOf(rooms.act(id, tokens[view.turn], you.actions[0]));
  }
}
