import { BUILT_IN_CATALOGUE } from '../../game/rules/catalogue.js';
import type { WithOwnRuleNames } from '../../game/rules/rule-set.js';
import type { RoomNotifier, RoomServices, RoomStore, StoredRoom } from '../../ports.js';
import { andThen, ok, refuse, type Result } from '../../result.js';
import { endEarly } from '../../rooms/ending.js';
import { Kinds, type BotKinds } from '../../rooms/kinds.js';
import type { News } from '../../rooms/events.js';
import { roomOfBots, roomOfHost, roomOfRematch } from '../../rooms/opening.js';
import { act, deal, quietly, type Next } from '../../rooms/play.js';
import { roomStatus, type RoomOptions } from '../../rooms/room.js';
import type { Venue } from '../../rooms/venue.js';
import { byHost, handOver, seatBot, sit, unseat } from '../../rooms/seats.js';
import { withBot, withMissForgiven, type NewBot } from '../../rooms/seats.js';
import type { RoomView } from '../../rooms/view.js';
import type { Uno } from '../../uno.js';
import { Doorkeeper, type Seated } from './doorkeeper.js';
import { RoomKeeper } from './keeper.js';
import { publicLog } from './public-log.js';
import { Watches } from './watches.js';

/** What a host brings to all its rooms. */
export interface RoomsOptions<Own extends string = never> {
  /** From `createUno`, for rules of its own. */
  readonly uno?: Uno<Own>;
  /** Kinds of bot beside our `LEVELS`. One with the name of ours takes its place. */
  readonly bots?: BotKinds;
}

type Viewed = Promise<Result<RoomView>>;

/** The use cases of hosting Uno. Any number of processes may share one store and its notifier. */
export class Rooms<Own extends string = never> {
  private readonly venue: Venue;
  private readonly keeper: RoomKeeper;
  private readonly door: Doorkeeper;
  private readonly watches: Watches;

  constructor(
    private readonly store: RoomStore,
    notifier: RoomNotifier,
    private readonly services: RoomServices,
    { uno, bots = {} }: RoomsOptions<Own> = {},
  ) {
    this.venue = {
      catalogue: uno?.catalogue ?? BUILT_IN_CATALOGUE,
      kinds: new Kinds(bots, services),
      random: () => services.random(),
      now: () => services.now(),
    };
    this.keeper = new RoomKeeper(store, notifier, services, this.venue, {
      onSaved: (before, after) => this.watches.of(after.room.id)?.expectChange(before, after),
      onRace: (id, isWon) => this.watches.of(id)?.noteRace(isWon),
    });
    this.door = new Doorkeeper(this.keeper, store, services, this.venue);
    this.watches = new Watches(this.keeper, notifier, services, this.venue);
  }

  /**
   * Opens a room, with the caller as its host. An app that knows who its users are may give its
   * own `token` for each, here and in `join`, and so need not keep ours.
   */
  open(
    name: string,
    options: WithOwnRuleNames<RoomOptions, Own> = {},
    token?: string,
  ): Promise<Result<Seated>> {
    return this.door.admit(token, (hash) =>
      this.create((id) => quietly(roomOfHost(id, name, hash, options as RoomOptions, this.venue))),
    );
  }

  /** Opens a room of bots alone, and deals. They deal each later round themselves. */
  async openForBots(
    bots: readonly NewBot[],
    options: WithOwnRuleNames<Omit<RoomOptions, 'bots'>, Own> = {},
  ): Viewed {
    return this.door.view(
      await this.create((id) => roomOfBots(id, bots, options as RoomOptions, this.venue)),
    );
  }

  /** Takes a seat, before the deal. The same `token` and name again get the same seat. */
  join(id: string, name: string, token?: string): Promise<Result<Seated>> {
    return this.door.admit(token, (hash) =>
      this.keeper.update(id, (room) => quietly(sit(room, name, hash))),
    );
  }

  /** The host seats a bot, before the deal. A repeated `idempotencyKey` seats one. */
  addBot(id: string, token: string, bot: NewBot = {}, idempotencyKey?: string): Viewed {
    const action = `bot ${JSON.stringify([bot.name, bot.level])}`;
    return this.door.asSeat(
      id,
      token,
      (room, seat) =>
        quietly(andThen(byHost(room, seat, 'add a bot'), () => seatBot(room, bot, this.venue))),
      { once: { key: idempotencyKey, action } },
    );
  }

  /** The host empties a seat, before the deal. */
  remove(id: string, token: string, name: string): Viewed {
    return this.door.asSeat(id, token, (room, seat) =>
      quietly(andThen(byHost(room, seat, 'empty a seat'), () => unseat(room, name))),
    );
  }

  /** Gives up a seat; after the deal, to a bot. */
  leave(id: string, token: string): Viewed {
    return this.door.asSeat(id, token, (room, seat) =>
      quietly(room.match ? ok(withBot(room, seat, true)) : unseat(room, seat.name)),
    );
  }

  /** Gives a bot the seat of someone who has been waited for a minute. */
  handOver(id: string, token: string, name: string): Viewed {
    return this.door.asSeat(id, token, (room) => quietly(handOver(room, name, this.venue)));
  }

  /** Takes a seat back from a bot. So does anything else that its token changes. */
  takeBack(id: string, token: string): Viewed {
    return this.door.asSeat(id, token, (room) => quietly(ok(room)));
  }

  /** The host starts the match, and any seat starts a later round. */
  deal(id: string, token: string): Viewed {
    return this.door.asSeat(id, token, (room, seat) =>
      andThen(room.match ? ok(room) : byHost(room, seat, 'deal'), () => deal(room, this.venue)),
    );
  }

  /** Takes one of `you.actions`. A repeated `idempotencyKey` acts once, and gets the present view. */
  act(id: string, token: string, action: string, idempotencyKey?: string): Viewed {
    return this.door.asSeat(
      id,
      token,
      (room, seat) => act(withMissForgiven(room, seat), seat.name, action, this.venue),
      { once: { key: idempotencyKey, action }, isAction: true },
    );
  }

  /** The host ends the match now. The leader wins, and on a tie nobody. */
  end(id: string, token: string): Viewed {
    return this.door.asSeat(id, token, (room, seat) =>
      quietly(andThen(byHost(room, seat, 'end the match'), () => endEarly(room, seat.name))),
    );
  }

  /**
   * Gives a new room with the same seats and tokens: dealt, or with `deal: false` open to others.
   * Everyone who asks gets the room that the first one asked for.
   */
  async rematch(
    id: string,
    token: string,
    { deal = true }: { readonly deal?: boolean } = {},
  ): Viewed {
    const asked = await this.door.asSeat(id, token, (room) => {
      if (roomStatus(room) !== 'over') return refuse('match-not-over', 'the match is not over');
      return quietly(ok(room.rematch ? room : { ...room, rematch: this.services.newId() }));
    });
    const old = asked.ok ? await this.keeper.load(id) : asked;
    if (!old.ok) return old;
    const { room } = old.value;
    const created = await this.keeper.create(() => roomOfRematch(room, deal, this.venue));
    return created.ok ? this.takeBack(room.rematch!, token) : created;
  }

  /** A seat's view, or without a token a spectator's. */
  async find(id: string, token?: string): Viewed {
    const visit = await this.door.visit(id, token);
    return andThen(visit, ({ stored, hash }) => this.door.view(ok(stored), hash));
  }

  /** The log so far, in chunks. The round under way has no `hand` lines. */
  async log(id: string, token?: string): Promise<Result<AsyncIterable<string>>> {
    const visit = await this.door.visit(id, token);
    return andThen(visit, ({ stored }) => ok(publicLog(stored.room, this.store)));
  }

  /**
   * Gives the listener the view now and after each change, and undefined if the room is deleted.
   * Bots and the clock keep time only while someone watches. Resolves to the way to stop.
   * `onFailure` hears what the listener throws, and why a load fails, which is tried each second.
   */
  async watch(
    id: string,
    token: string | undefined,
    listener: (view: RoomView | undefined) => void,
    onFailure = (error: unknown): void => this.services.onError?.(error),
  ): Promise<Result<() => void>> {
    const visit = await this.door.visit(id, token);
    return andThen(visit, (seen) => ok(this.watches.watch(seen, listener, onFailure)));
  }

  /** As `watch`, but gives each item of news once, and stops by itself when the match is over. */
  async follow(
    id: string,
    token: string | undefined,
    listener: (news: readonly News[], view: RoomView) => void,
    onFailure = (error: unknown): void => this.services.onError?.(error),
  ): Promise<Result<() => void>> {
    // What is due comes next, or it could push the present news out unheard.
    const visit = await this.door.visit(id, token, 'read');
    return andThen(visit, (seen) => ok(this.watches.follow(seen, listener, onFailure)));
  }

  private async create(make: (id: string) => Result<Next>): Promise<Result<StoredRoom>> {
    return andThen(await this.keeper.create(() => make(this.services.newId())), (stored) => {
      if (!stored) throw new Error('newId gave an id that is taken');
      return ok(stored);
    });
  }
}
