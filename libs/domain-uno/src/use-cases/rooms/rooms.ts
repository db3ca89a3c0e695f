import { BUILT_IN_CATALOGUE } from '../../game/rules/catalogue.js';
import type { WithOwnRuleNames } from '../../game/rules/rule-set.js';
import type { RoomNotifier, RoomServices, RoomStore, StoredRoom } from '../../ports.js';
import { andThen, ok, refuse, type Result } from '../../result.js';
import { BotRegistry, type BotKinds } from '../../rooms/bot-registry.js';
import { createBotRoom, createHostedRoom, createRematchRoom } from '../../rooms/create-room.js';
import { endByHost } from '../../rooms/early-end.js';
import type { RoomContext } from '../../rooms/room-context.js';
import type { News } from '../../rooms/room-events.js';
import { actInRoom, asUpdate, dealInRoom, type RoomUpdate } from '../../rooms/room-play.js';
import { roomStatus, type RoomOptions } from '../../rooms/room-state.js';
import type { RoomView } from '../../rooms/room-view.js';
import {
  byHost,
  handOver,
  removeSeat,
  seatBot,
  seatPerson,
  withBot,
  withMissesCleared,
  type NewBot,
} from '../../rooms/seat-changes.js';
import type { Uno } from '../../uno.js';
import { publicLog } from './public-log.js';
import { RoomRepository } from './room-repository.js';
import { SeatAuthenticator, type Seated } from './seat-authenticator.js';
import { WatchRegistry } from './watching/watch-registry.js';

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
  private readonly context: RoomContext;
  private readonly repository: RoomRepository;
  private readonly authenticator: SeatAuthenticator;
  private readonly watches: WatchRegistry;

  constructor(
    private readonly store: RoomStore,
    notifier: RoomNotifier,
    private readonly services: RoomServices,
    { uno, bots = {} }: RoomsOptions<Own> = {},
  ) {
    this.context = {
      catalogue: uno?.catalogue ?? BUILT_IN_CATALOGUE,
      bots: new BotRegistry(bots, services),
      random: () => services.random(),
      now: () => services.now(),
    };
    this.repository = new RoomRepository(store, notifier, services, this.context, {
      onSaved: (before, after) => this.watches.of(after.room.id)?.expectChange(before, after),
      onRace: (id, isWon) => this.watches.of(id)?.noteRace(isWon),
    });
    this.authenticator = new SeatAuthenticator(this.repository, store, services, this.context);
    this.watches = new WatchRegistry(this.repository, notifier, services, this.context);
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
    return this.authenticator.admit(token, (hash) =>
      this.create((id) =>
        asUpdate(createHostedRoom(id, name, hash, options as RoomOptions, this.context)),
      ),
    );
  }

  /** Opens a room of bots alone, and deals. They deal each later round themselves. */
  async openForBots(
    bots: readonly NewBot[],
    options: WithOwnRuleNames<Omit<RoomOptions, 'bots'>, Own> = {},
  ): Viewed {
    return this.authenticator.view(
      await this.create((id) => createBotRoom(id, bots, options as RoomOptions, this.context)),
    );
  }

  /** Takes a seat, before the deal. The same `token` and name again get the same seat. */
  join(id: string, name: string, token?: string): Promise<Result<Seated>> {
    return this.authenticator.admit(token, (hash) =>
      this.repository.update(id, (room) => asUpdate(seatPerson(room, name, hash))),
    );
  }

  /** The host seats a bot, before the deal. A repeated `idempotencyKey` seats one. */
  addBot(id: string, token: string, bot: NewBot = {}, idempotencyKey?: string): Viewed {
    const action = `bot ${JSON.stringify([bot.name, bot.level])}`;
    return this.authenticator.updateAsSeat(
      id,
      token,
      (room, seat) =>
        asUpdate(andThen(byHost(room, seat, 'add a bot'), () => seatBot(room, bot, this.context))),
      { once: { key: idempotencyKey, action } },
    );
  }

  /** The host empties a seat, before the deal. */
  remove(id: string, token: string, name: string): Viewed {
    return this.authenticator.updateAsSeat(id, token, (room, seat) =>
      asUpdate(andThen(byHost(room, seat, 'empty a seat'), () => removeSeat(room, name))),
    );
  }

  /** Gives up a seat; after the deal, to a bot. */
  leave(id: string, token: string): Viewed {
    return this.authenticator.updateAsSeat(id, token, (room, seat) =>
      asUpdate(room.match ? ok(withBot(room, seat, true)) : removeSeat(room, seat.name)),
    );
  }

  /** Gives a bot the seat of someone who has been waited for a minute. */
  handOver(id: string, token: string, name: string): Viewed {
    return this.authenticator.updateAsSeat(id, token, (room) =>
      asUpdate(handOver(room, name, this.context)),
    );
  }

  /** Takes a seat back from a bot. So does anything else that its token changes. */
  takeBack(id: string, token: string): Viewed {
    return this.authenticator.updateAsSeat(id, token, (room) => asUpdate(ok(room)));
  }

  /** The host starts the match, and any seat starts a later round. */
  deal(id: string, token: string): Viewed {
    return this.authenticator.updateAsSeat(id, token, (room, seat) =>
      andThen(room.match ? ok(room) : byHost(room, seat, 'deal'), () =>
        dealInRoom(room, this.context),
      ),
    );
  }

  /** Takes one of `you.actions`. A repeated `idempotencyKey` acts once, and gets the present view. */
  act(id: string, token: string, action: string, idempotencyKey?: string): Viewed {
    return this.authenticator.updateAsSeat(
      id,
      token,
      (room, seat) => actInRoom(withMissesCleared(room, seat), seat.name, action, this.context),
      { once: { key: idempotencyKey, action }, isAction: true },
    );
  }

  /** The host ends the match now. The leader wins, and on a tie nobody. */
  end(id: string, token: string): Viewed {
    return this.authenticator.updateAsSeat(id, token, (room, seat) =>
      asUpdate(andThen(byHost(room, seat, 'end the match'), () => endByHost(room, seat.name))),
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
    const asked = await this.authenticator.updateAsSeat(id, token, (room) => {
      if (roomStatus(room) !== 'over') return refuse('match-not-over', 'the match is not over');
      return asUpdate(ok(room.rematch ? room : { ...room, rematch: this.services.newId() }));
    });
    const old = asked.ok ? await this.repository.load(id) : asked;
    if (!old.ok) return old;
    const { room } = old.value;
    const created = await this.repository.create(() => createRematchRoom(room, deal, this.context));
    return created.ok ? this.takeBack(room.rematch!, token) : created;
  }

  /** A seat's view, or without a token a spectator's. */
  async find(id: string, token?: string): Viewed {
    const visit = await this.authenticator.visit(id, token);
    return andThen(visit, ({ stored, hash }) => this.authenticator.view(ok(stored), hash));
  }

  /** The log so far, in chunks. The round under way has no `hand` lines. */
  async log(id: string, token?: string): Promise<Result<AsyncIterable<string>>> {
    const visit = await this.authenticator.visit(id, token);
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
    const visit = await this.authenticator.visit(id, token);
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
    const visit = await this.authenticator.visit(id, token, 'loadAsSaved');
    return andThen(visit, (seen) => ok(this.watches.follow(seen, listener, onFailure)));
  }

  private async create(make: (id: string) => Result<RoomUpdate>): Promise<Result<StoredRoom>> {
    return andThen(await this.repository.create(() => make(this.services.newId())), (stored) => {
      if (!stored) throw new Error('newId gave an id that is taken');
      return ok(stored);
    });
  }
}
