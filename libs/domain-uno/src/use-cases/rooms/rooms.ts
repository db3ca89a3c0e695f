import { BUILT_IN_CATALOGUE } from '../../game/rules/catalogue.js';
import type { WithOwnRuleNames } from '../../game/rules/rule-set.js';
import type { RoomNotifier, RoomServices, RoomStore, StoredRoom } from '../../ports.js';
import { andThen, ok, refuse, type Result } from '../../result.js';
import { BotRegistry, type BotKinds } from '../../rooms/bot-registry.js';
import { createBotRoom, createHostedRoom, createRematchRoom } from '../../rooms/create-room.js';
import { endByHost } from '../../rooms/early-end.js';
import { handOver } from '../../rooms/hand-over.js';
import { addToQueue, removeFromQueue } from '../../rooms/latecomers.js';
import type { RoomContext } from '../../rooms/room-context.js';
import type { News } from '../../rooms/room-events.js';
import { actInRoom, dealInRoom } from '../../rooms/room-play.js';
import { roomStatus } from '../../rooms/room-queries.js';
import { refuseUnlessHost } from '../../rooms/room-refusals.js';
import type { Room, RoomOptions } from '../../rooms/room-state.js';
import { asUpdate, updateWithoutPlay, type RoomUpdate } from '../../rooms/room-update.js';
import { viewRoom, type RoomView } from '../../rooms/room-view.js';
import { RuleErrorReporter } from '../../rooms/rule-error-reporter.js';
import {
  clearMisses,
  giveSeatToBot,
  removePlayer,
  seatBot,
  seatPerson,
  type NewBot,
} from '../../rooms/seat-changes.js';
import type { Uno } from '../../uno.js';
import { readPublicLog } from './public-log.js';
import { RoomRepository } from './room-repository.js';
import {
  SeatAuthenticator,
  type SeatChange,
  type SeatUpdateOptions,
  type ViewedRoom,
} from './seat-authenticator.js';
import { WatchRegistry } from './watching/watch-registry.js';

/** A team's own rules and bots, for all of its rooms. */
export interface RoomsOptions<Own extends string = never> {
  /** The result of `createUno`, if the team has its own rules. */
  readonly uno?: Uno<Own>;
  /** More bots, besides `LEVELS`. A bot with the name of a built-in level replaces that level. */
  readonly bots?: BotKinds;
}

/** Where `follow` starts, and where its errors go. */
export interface FollowOptions {
  /** The id of the last item of news that has been handled. Only later items are passed on. */
  readonly after?: number;
  /** Receives the same errors as in `watch`. The default is the services' `onError`. */
  readonly onFailure?: (error: unknown) => void;
}

/** A new seat. The token is the only proof of owning the seat, and it cannot be fetched again. */
export interface Seated {
  readonly token: string;
  readonly room: RoomView;
}

/** The use cases of hosting Uno. Any number of processes may share one store and its notifier. */
export class Rooms<Own extends string = never> {
  private readonly context: RoomContext;
  private readonly repository: RoomRepository;
  private readonly authenticator: SeatAuthenticator;
  private readonly watchRegistry: WatchRegistry;

  constructor(
    private readonly store: RoomStore,
    notifier: RoomNotifier,
    private readonly services: RoomServices,
    { uno, bots = {} }: RoomsOptions<Own> = {},
  ) {
    this.context = {
      catalogue: uno?.catalogue ?? BUILT_IN_CATALOGUE,
      bots: new BotRegistry(bots, services),
      ruleErrors: new RuleErrorReporter(services),
      random: () => services.random(),
      now: () => services.now(),
    };
    this.repository = new RoomRepository(store, notifier, services, this.context, {
      onSaved: (before, after) =>
        this.watchRegistry.subscriptionOf(after.room.id)?.recordOwnSave(before, after),
      onRaceFinished: (id, outcome) => this.watchRegistry.subscriptionOf(id)?.recordRace(outcome),
    });
    this.authenticator = new SeatAuthenticator(this.repository, store, services);
    this.watchRegistry = new WatchRegistry(this.repository, notifier, services, this.context);
  }

  /**
   * Opens a room, with the caller as its host. An app that has its own user accounts may pass its
   * own `token` for each user, here and to `join` and `queue`. It then need not store any token.
   */
  open(
    name: string,
    options: WithOwnRuleNames<RoomOptions, Own> = {},
    token?: string,
  ): Promise<Result<Seated>> {
    return this.takeNewSeat(token, (tokenHash) =>
      this.createWithNewId((id) =>
        asUpdate(createHostedRoom(id, { name, tokenHash }, options as RoomOptions, this.context)),
      ),
    );
  }

  /** Opens a room in which only bots play, and deals. The bots deal each later round themselves. */
  async openForBots(
    bots: readonly NewBot[],
    options: WithOwnRuleNames<Omit<RoomOptions, 'bots'>, Own> = {},
  ): Promise<Result<RoomView>> {
    const created = await this.createWithNewId((id) => {
      const room = createBotRoom(id, bots, options as RoomOptions, this.context);
      return room.ok ? dealInRoom(room.value, this.context) : room;
    });
    return andThen(created, (stored) => ok(viewRoom(stored, undefined, this.context)));
  }

  /**
   * Takes a seat before the first deal. Repeating the same `token` and name returns the same seat.
   */
  join(id: string, name: string, token?: string): Promise<Result<Seated>> {
    return this.takeNewSeat(token, (tokenHash) =>
      this.repository.update(id, (room) => asUpdate(seatPerson(room, name, tokenHash))),
    );
  }

  /**
   * Asks for a seat after the first deal, in a room that was opened with `latecomers`. The next deal
   * gives the seat, or else the rematch does. Repeating the same `token` and name changes nothing.
   */
  queue(id: string, name: string, token?: string): Promise<Result<Seated>> {
    return this.takeNewSeat(token, (tokenHash) =>
      this.repository.update(id, (room) => asUpdate(addToQueue(room, name, tokenHash))),
    );
  }

  /**
   * Lets the host add a bot before the first deal. A repeated `idempotencyKey` adds no second bot.
   */
  addBot(
    id: string,
    token: string,
    bot: NewBot = {},
    idempotencyKey?: string,
  ): Promise<Result<RoomView>> {
    const action = `bot ${JSON.stringify([bot.name, bot.level])}`;
    return this.update(
      id,
      token,
      (room, seat) =>
        refuseUnlessHost(room, seat, 'add a bot') ?? asUpdate(seatBot(room, bot, this.context)),
      { idempotency: { key: idempotencyKey, action } },
    );
  }

  /** Lets the host empty a seat before the first deal, or remove someone from the queue. */
  remove(id: string, token: string, name: string): Promise<Result<RoomView>> {
    return this.update(
      id,
      token,
      (room, seat) =>
        refuseUnlessHost(room, seat, 'empty a seat') ?? asUpdate(removePlayer(room, name)),
    );
  }

  /**
   * Gives up the caller's seat, or their place in the queue. After the first deal a seat stays, and a
   * bot plays it.
   */
  leave(id: string, token: string): Promise<Result<RoomView>> {
    return this.update(
      id,
      token,
      (room, { name }) =>
        asUpdate(room.match ? ok(giveSeatToBot(room, name)) : removePlayer(room, name)),
      { asLatecomer: (room, latecomer) => ok(updateWithoutPlay(removeFromQueue(room, latecomer))) },
    );
  }

  /** Gives a bot the seat of a person who has kept the room waiting for a minute. */
  handOver(id: string, token: string, name: string): Promise<Result<RoomView>> {
    return this.update(id, token, (room) => asUpdate(handOver(room, name, this.context)));
  }

  /**
   * Takes the caller's seat back from a bot. Every other change with this token does that too.
   * Once in each turn, it gives the caller a new minute before the seat can be handed over again.
   */
  takeBack(id: string, token: string): Promise<Result<RoomView>> {
    return this.update(id, token, (room) => ok(updateWithoutPlay(room)));
  }

  /** Deals a round. Only the host may deal the first round, and any player may deal a later one. */
  deal(id: string, token: string): Promise<Result<RoomView>> {
    return this.update(id, token, (room, seat) => {
      const refused = room.match ? undefined : refuseUnlessHost(room, seat, 'deal');
      return refused ?? dealInRoom(room, this.context);
    });
  }

  /** Takes one of `you.actions`. A repeated `idempotencyKey` only returns the current view. */
  act(
    id: string,
    token: string,
    action: string,
    idempotencyKey?: string,
  ): Promise<Result<RoomView>> {
    return this.update(
      id,
      token,
      (room, seat) => actInRoom(clearMisses(room, seat), seat.name, action, this.context),
      { idempotency: { key: idempotencyKey, action }, isGameAction: true },
    );
  }

  /** Lets the host end the match now. The leader wins, and on a tie nobody wins. */
  end(id: string, token: string): Promise<Result<RoomView>> {
    return this.update(
      id,
      token,
      (room, seat) =>
        refuseUnlessHost(room, seat, 'end the match') ?? asUpdate(endByHost(room, seat.name)),
    );
  }

  /**
   * Opens a new room with the same seats and tokens, and deals. With `deal: false` the room waits,
   * so that others can join. Everyone who asks later gets the room of the first request.
   */
  async rematch(
    id: string,
    token: string,
    { deal = true }: { readonly deal?: boolean } = {},
  ): Promise<Result<RoomView>> {
    // The new id is saved in the finished room first, so that all callers agree on it.
    const reserveId = (room: Room): Result<RoomUpdate> => {
      if (roomStatus(room) !== 'over') return refuse('match-not-over', 'the match is not over');
      if (room.rematch) return ok(updateWithoutPlay(room));
      return ok(updateWithoutPlay({ ...room, rematch: this.services.newId() }));
    };
    const reserved = await this.update(id, token, reserveId, { asLatecomer: reserveId });
    if (!reserved.ok) return reserved;
    const finished = await this.repository.load(id);
    if (!finished.ok) return finished;

    // If another caller has already created the room, this leaves it as it is.
    const room = createRematchRoom(finished.value.room);
    const created = await this.repository.create(() =>
      deal ? dealInRoom(room, this.context) : ok(updateWithoutPlay(room)),
    );
    return created.ok ? this.takeBack(room.id, token) : created;
  }

  /** Returns the view of the token's seat, or a spectator's view if there is no token. */
  async find(id: string, token?: string): Promise<Result<RoomView>> {
    return this.toView(await this.load(id, token));
  }

  /** Returns the log so far, in chunks. The `hand` lines of a round in progress are left out. */
  async log(id: string, token?: string): Promise<Result<AsyncIterable<string>>> {
    const loaded = await this.load(id, token);
    return andThen(loaded, ({ stored }) => ok(readPublicLog(stored.room, this.store)));
  }

  /**
   * Calls the listener with the view now and after each change, and with undefined if the room is
   * deleted. Resolves to a function that stops watching. Bots and the turn clock only act on time
   * while someone watches. `onFailure` receives what the listener throws, and the error of a failed
   * load. A failed load is retried every second.
   */
  async watch(
    id: string,
    token: string | undefined,
    listener: (view: RoomView | undefined) => void,
    onFailure = (error: unknown): void => this.services.onError?.(error),
  ): Promise<Result<() => void>> {
    const loaded = await this.load(id, token);
    return andThen(loaded, (viewed) => ok(this.watchRegistry.watch(viewed, listener, onFailure)));
  }

  /**
   * Like `watch`, but passes each item of news once, and stops by itself when the match is over.
   * The list is empty if a view has no new item, as when `after` names the latest one.
   * In place of the options, you may pass `onFailure` alone.
   */
  async follow(
    id: string,
    token: string | undefined,
    listener: (news: readonly News[], view: RoomView) => void,
    options: FollowOptions | ((error: unknown) => void) = {},
  ): Promise<Result<() => void>> {
    const { after = 0, onFailure = (error) => this.services.onError?.(error) }: FollowOptions =
      typeof options === 'function' ? { onFailure: options } : options;
    if (!Number.isInteger(after) || after < 0)
      return refuse('bad-option', 'after must be the id of an item of news, or 0');
    // Due actions are not played yet. Their news could push out items that the listener must get.
    const loaded = await this.authenticator.authenticate(token, () =>
      this.repository.loadAsSaved(id),
    );
    return andThen(loaded, (viewed) =>
      ok(this.watchRegistry.follow(viewed, after, listener, onFailure)),
    );
  }

  private load(id: string, token: string | undefined): Promise<Result<ViewedRoom>> {
    return this.authenticator.authenticate(token, () => this.repository.load(id));
  }

  private async update(
    id: string,
    token: string,
    change: SeatChange,
    options?: SeatUpdateOptions,
  ): Promise<Result<RoomView>> {
    return this.toView(await this.authenticator.updateAsSeat(id, token, change, options));
  }

  private async takeNewSeat(
    ownToken: string | undefined,
    saveSeat: (tokenHash: string) => Promise<Result<StoredRoom>>,
  ): Promise<Result<Seated>> {
    const { token, tokenHash } = await this.authenticator.issueToken(ownToken);
    const saved = await saveSeat(tokenHash);
    if (!saved.ok) return saved;
    return ok({ token, room: viewRoom(saved.value, tokenHash, this.context) });
  }

  private async createWithNewId(
    makeRoom: (id: string) => Result<RoomUpdate>,
  ): Promise<Result<StoredRoom>> {
    const created = await this.repository.create(() => makeRoom(this.services.newId()));
    if (!created.ok) return created;
    if (!created.value) throw new Error('newId gave an id that is taken');
    return ok(created.value);
  }

  private toView(viewed: Result<ViewedRoom>): Result<RoomView> {
    return andThen(viewed, ({ stored, tokenHash }) =>
      ok(viewRoom(stored, tokenHash, this.context)),
    );
  }
}
