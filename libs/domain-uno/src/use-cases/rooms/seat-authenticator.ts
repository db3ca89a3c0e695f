import type { RoomEntry, RoomServices, RoomStore, StoredRoom } from '../../ports.js';
import { andThen, ok, refuse, type Result } from '../../result.js';
import { latecomerWithToken } from '../../rooms/latecomers.js';
import { seatWithToken } from '../../rooms/room-queries.js';
import type { Latecomer, Room, Seat } from '../../rooms/room-state.js';
import { updateWithoutPlay, type RoomUpdate } from '../../rooms/room-update.js';
import { returnSeatToOwner } from '../../rooms/seat-changes.js';
import type { RoomRepository } from './room-repository.js';

/** A room, and who is looking at it. */
export interface ViewedRoom {
  readonly stored: StoredRoom;
  /** Undefined for a spectator. */
  readonly tokenHash: string | undefined;
}

export type SeatChange = (room: Room, seat: Seat) => Result<RoomUpdate>;

export interface SeatUpdateOptions {
  /** A request that repeats an earlier `key` of the same seat is not applied again. */
  readonly idempotency?: { readonly key: string | undefined; readonly action: string };
  /** True if the seat is acting in the game. See `UpdateOptions.actorTokenHash`. */
  readonly isGameAction?: boolean;
  /** The change to make if the token belongs to a latecomer. Without it, a latecomer is refused. */
  readonly asLatecomer?: (room: Room, latecomer: Latecomer) => Result<RoomUpdate>;
}

const refuseBadToken = (): Result<never> =>
  refuse('bad-token', 'this token does not belong to anyone at this table');

const refuseLatecomer = (): Result<never> =>
  refuse('not-your-action', 'you have no seat yet: you get one at the next deal');

/** Checks tokens against the seats of a room. All other code sees only the hash of a token. */
export class SeatAuthenticator {
  constructor(
    private readonly repository: RoomRepository,
    private readonly store: RoomStore,
    private readonly services: RoomServices,
  ) {}

  /** Returns the token for a new seat, and its hash. The caller may bring its own token. */
  async issueToken(ownToken: string | undefined): Promise<{ token: string; tokenHash: string }> {
    const token = ownToken ?? this.services.newId();
    return { token, tokenHash: await this.services.hash(token) };
  }

  /** Loads a room for the owner of a token, or for a spectator if there is no token. */
  async authenticate(
    token: string | undefined,
    loadRoom: () => Promise<Result<StoredRoom>>,
  ): Promise<Result<ViewedRoom>> {
    const tokenHash = token === undefined ? undefined : await this.services.hash(token);
    const loaded = await loadRoom();
    if (!loaded.ok) return loaded;
    const { room } = loaded.value;
    const isAllowed =
      tokenHash === undefined ||
      seatWithToken(room, tokenHash) ||
      latecomerWithToken(room, tokenHash);
    return isAllowed ? ok({ stored: loaded.value, tokenHash }) : refuseBadToken();
  }

  /**
   * Changes a room for the owner of a token. If a bot was playing the seat, the owner gets it back.
   */
  async updateAsSeat(
    id: string,
    token: string,
    change: SeatChange,
    { idempotency, isGameAction, asLatecomer = refuseLatecomer }: SeatUpdateOptions = {},
  ): Promise<Result<ViewedRoom>> {
    const tokenHash = await this.services.hash(token);
    const request = await this.requestToStore(tokenHash, idempotency);

    const checkAndChange = async (room: Room): Promise<Result<RoomUpdate>> => {
      const latecomer = latecomerWithToken(room, tokenHash);
      if (latecomer) return asLatecomer(room, latecomer);
      const seat = seatWithToken(room, tokenHash);
      if (!seat) return refuseBadToken();
      if (request) {
        const earlierAction = await this.store.findRequest(id, request.key);
        if (earlierAction === request.action) return ok(updateWithoutPlay(room));
        if (earlierAction !== undefined)
          return refuse('idempotency-key-reused', 'this key was already used for another action');
      }
      return change(returnSeatToOwner(room, seat.name), seat);
    };

    const actorTokenHash = isGameAction ? tokenHash : undefined;
    const updated = await this.repository.update(id, checkAndChange, { request, actorTokenHash });
    return andThen(updated, (stored) => ok({ stored, tokenHash }));
  }

  /** The stored key includes the seat's token hash, so two seats can use the same key. */
  private async requestToStore(
    tokenHash: string,
    idempotency: SeatUpdateOptions['idempotency'],
  ): Promise<RoomEntry['request']> {
    if (idempotency?.key === undefined) return undefined;
    const key = await this.services.hash(JSON.stringify([tokenHash, idempotency.key]));
    return { key, action: idempotency.action };
  }
}
