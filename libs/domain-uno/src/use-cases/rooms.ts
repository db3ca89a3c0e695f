import { OUR_RULES } from '../game/rules/catalogue.js';
import type { Naming } from '../game/rules/rule-set.js';
import type { RoomNotifier, RoomServices, RoomStore, StoredRoom } from '../ports.js';
import { ok, refuse, type Result } from '../result.js';
import { act, deal, quietly, type Next } from '../rooms/play.js';
import {
  roomStatus,
  seatWith,
  type Room,
  type RoomOptions,
  type Seat,
  type Venue,
} from '../rooms/room.js';
import {
  byHost,
  emptyRoom,
  handOver,
  newRoom,
  seatBot,
  sit,
  unseat,
  withBot,
} from '../rooms/seats.js';
import { viewRoom, type RoomView } from '../rooms/view.js';
import type { Uno } from '../uno.js';
import { RoomKeeper } from './room-keeper.js';
import { RoomWatch } from './room-watch.js';

/** A new seat. Its token is the only proof of it, and is never given again. */
export interface Seated {
  readonly token: string;
  readonly room: RoomView;
}

/** What a host brings to all its rooms. */
export interface RoomsOptions<Own extends string = never> {
  /** From `createUno`, for rules of its own. */
  readonly uno?: Uno<Own>;
}

type Viewed = Promise<Result<RoomView>>;
type SeatChange = (room: Room, seat: Seat) => Result<Next> | Promise<Result<Next>>;

const badToken = (): Result<never> => refuse('bad-token', 'this token is of no seat at this table');

const andThen = <T, U>(result: Result<T>, next: (value: T) => Result<U>): Result<U> =>
  result.ok ? next(result.value) : result;

/** The use cases of hosting Uno. Any number of processes may share one store and its notifier. */
export class Rooms<Own extends string = never> {
  private readonly venue: Venue;
  private readonly keeper: RoomKeeper;
  private readonly watches = new Map<string, RoomWatch>();

  constructor(
    private readonly store: RoomStore,
    private readonly notifier: RoomNotifier,
    private readonly services: RoomServices,
    { uno }: RoomsOptions<Own> = {},
  ) {
    const catalogue = uno?.catalogue ?? OUR_RULES;
    this.venue = { catalogue, random: () => services.random(), now: () => services.now() };
    this.keeper = new RoomKeeper(store, notifier, services, this.venue, (id) =>
      this.watches.get(id)?.expectChange(),
    );
  }

  /**
   * Opens a room, with the caller as its host. An app that knows who its users are may give its
   * own `token` for each, here and in `join`, and so need not keep ours.
   */
  open(
    name: string,
    options: Naming<RoomOptions, Own> = {},
    token?: string,
  ): Promise<Result<Seated>> {
    return this.seat(token, async (hash) => {
      const room = quietly(
        newRoom(this.services.newId(), name, hash, options as RoomOptions, this.venue),
      );
      if (!room.ok) return room;
      const stored = await this.keeper.create(room.value);
      if (!stored) throw new Error('newId gave an id that is taken');
      return ok(stored);
    });
  }

  /** Takes a seat, before the deal. */
  join(id: string, name: string, token?: string): Promise<Result<Seated>> {
    return this.seat(token, (hash) =>
      this.keeper.update(id, (room) => quietly(sit(room, name, hash))),
    );
  }

  /** The host seats a bot, before the deal. */
  addBot(id: string, token: string): Viewed {
    return this.asSeat(id, token, (room, seat) =>
      quietly(andThen(byHost(room, seat, 'add a bot'), seatBot)),
    );
  }

  /** The host empties a seat, before the deal. */
  remove(id: string, token: string, name: string): Viewed {
    return this.asSeat(id, token, (room, seat) =>
      quietly(andThen(byHost(room, seat, 'empty a seat'), () => unseat(room, name))),
    );
  }

  /** Gives up a seat; after the deal, to a bot. */
  leave(id: string, token: string): Viewed {
    return this.asSeat(id, token, (room, seat) =>
      quietly(room.match ? ok(withBot(room, seat, true)) : unseat(room, seat.name)),
    );
  }

  /** Gives a bot the seat of someone who has been waited for a minute. */
  handOver(id: string, token: string, name: string): Viewed {
    return this.asSeat(id, token, (room) => quietly(handOver(room, name, this.venue)));
  }

  /** Takes a seat back from a bot. So does anything else that its token changes. */
  takeBack(id: string, token: string): Viewed {
    return this.asSeat(id, token, (room) => quietly(ok(room)));
  }

  /** The host starts the match, and any seat starts a later round. */
  deal(id: string, token: string): Viewed {
    return this.asSeat(id, token, (room, seat) =>
      andThen(room.match ? ok(room) : byHost(room, seat, 'deal'), () => deal(room, this.venue)),
    );
  }

  /** Takes one of `you.actions`. A repeated `idempotencyKey` acts once, and gets the present view. */
  async act(id: string, token: string, action: string, idempotencyKey?: string): Viewed {
    const hash = await this.services.hash(token);
    const request =
      idempotencyKey === undefined
        ? undefined
        : { key: await this.services.hash(JSON.stringify([hash, idempotencyKey])), action };
    const stored = await this.keeper.update(
      id,
      async (room) => {
        const seat = seatWith(room, hash);
        if (!seat) return badToken();
        const earlier = request && (await this.store.findRequest(id, request.key));
        if (earlier === action) return quietly(ok(room));
        if (earlier !== undefined)
          return refuse('idempotency-key-reused', 'this key was already used for another action');
        return act(withBot(room, seat, false), seat.name, action, this.venue);
      },
      request,
    );
    return this.view(stored, hash);
  }

  /** Deals a new match to the same seats and tokens, in a new room. Everyone who asks gets the same. */
  async rematch(id: string, token: string): Viewed {
    const asked = await this.asSeat(id, token, (room) => {
      if (roomStatus(room) !== 'over') return refuse('match-not-over', 'the match is not over');
      return quietly(ok(room.rematch ? room : { ...room, rematch: this.services.newId() }));
    });
    const old = asked.ok ? await this.keeper.load(id) : asked;
    if (!old.ok) return old;
    const { room } = old.value;
    const next = deal({ ...emptyRoom(room.rematch!, room), seats: room.seats }, this.venue);
    if (!next.ok) return next;
    await this.keeper.create(next.value);
    return this.takeBack(room.rematch!, token);
  }

  /** A seat's view, or without a token a spectator's. */
  async find(id: string, token?: string): Viewed {
    const { stored, hash } = await this.lookAt(id, token);
    return this.view(stored, hash);
  }

  /** The log so far, in chunks. The round under way has no `hand` lines. */
  async log(id: string, token?: string): Promise<Result<AsyncIterable<string>>> {
    const { stored } = await this.lookAt(id, token);
    return andThen(stored, ({ room }) => ok(this.publicLog(room)));
  }

  /**
   * Gives the listener the view now and after each change, and undefined if the room is deleted.
   * Bots keep their pace only while someone watches. Resolves to the way to stop.
   * `onFailure` hears what the listener throws, and why a load fails, which is tried each second.
   */
  async watch(
    id: string,
    token: string | undefined,
    listener: (view: RoomView | undefined) => void,
    onFailure = (error: unknown): void => this.services.onError?.(error),
  ): Promise<Result<() => void>> {
    const { stored, hash } = await this.lookAt(id, token);
    if (!stored.ok) return stored;
    const { keeper, notifier, services, watches } = this;
    // Nobody awaits a listener, so what it throws would end the process.
    const safely = (tell: () => void): Promise<void> => new Promise((resolve) => resolve(tell()));
    const report = (error: unknown): void => services.onError?.(error);
    const fail = (error: unknown): void => void safely(() => onFailure(error)).catch(report);
    const show = (latest?: StoredRoom): void =>
      void safely(() => listener(latest && viewRoom(latest, hash, this.venue))).catch(fail);

    const first = viewRoom(stored.value, hash, this.venue);
    safely(() => listener(first)).catch(fail);
    const watch =
      watches.get(id) ??
      new RoomWatch(stored.value, keeper, notifier, services, () => watches.delete(id));
    watches.set(id, watch);
    return ok(watch.add({ tokenHash: hash, show, onFailure: fail }, stored.value));
  }

  private async *publicLog(room: Room): AsyncGenerator<string> {
    const secretFrom = roomStatus(room) === 'playing' ? room.linesBeforeRound : room.lines;
    let read = 0;
    for await (const lines of this.store.readLog(room.id)) {
      // Lines saved since the room was loaded may be of a new round.
      const shown = lines.filter(
        (line) => ++read <= room.lines && (read <= secretFrom || !line.startsWith('hand ')),
      );
      if (shown.length > 0) yield `${shown.join('\n')}\n`;
    }
  }

  private async lookAt(
    id: string,
    token?: string,
  ): Promise<{ stored: Result<StoredRoom>; hash?: string }> {
    const hash = token === undefined ? undefined : await this.services.hash(token);
    const stored = await this.keeper.load(id);
    const isWrong = stored.ok && hash !== undefined && !seatWith(stored.value.room, hash);
    return { stored: isWrong ? badToken() : stored, hash };
  }

  private async asSeat(id: string, token: string, change: SeatChange): Viewed {
    const hash = await this.services.hash(token);
    const stored = await this.keeper.update(id, (room) => {
      const seat = seatWith(room, hash);
      return seat ? change(withBot(room, seat, false), seat) : badToken();
    });
    return this.view(stored, hash);
  }

  private async seat(
    given: string | undefined,
    save: (hash: string) => Promise<Result<StoredRoom>>,
  ): Promise<Result<Seated>> {
    const token = given ?? this.services.newId();
    const hash = await this.services.hash(token);
    return andThen(this.view(await save(hash), hash), (room) => ok({ token, room }));
  }

  private view(stored: Result<StoredRoom>, hash: string | undefined): Result<RoomView> {
    return andThen(stored, (value) => ok(viewRoom(value, hash, this.venue)));
  }
}
