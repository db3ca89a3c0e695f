import type { RoomEntry, RoomServices, RoomStore, StoredRoom } from '../../ports.js';
import { andThen, ok, refuse, type Result } from '../../result.js';
import type { RoomContext } from '../../rooms/room-context.js';
import { updateWithoutPlay, type RoomUpdate } from '../../rooms/room-play.js';
import { seatWithToken, type Room, type Seat } from '../../rooms/room-state.js';
import { viewRoom, type RoomView } from '../../rooms/room-view.js';
import { withBot } from '../../rooms/seat-changes.js';
import type { RoomRepository } from './room-repository.js';

/** A new seat. Its token is the only proof of it, and is never given again. */
export interface Seated {
  readonly token: string;
  readonly room: RoomView;
}

/** A room, and the token hash of whoever looks at it. */
export interface ViewedRoom {
  readonly stored: StoredRoom;
  readonly hash: string | undefined;
}

interface Asked {
  /** An idempotency key, and what it was sent with. */
  readonly once?: { readonly key: string | undefined; readonly action: string };
  readonly isAction?: boolean;
}

const badToken = (): Result<never> => refuse('bad-token', 'this token is of no seat at this table');

/** Turns a token into its seat, and a room into that seat's view. Only hashes get past it. */
export class SeatAuthenticator {
  constructor(
    private readonly repository: RoomRepository,
    private readonly store: RoomStore,
    private readonly services: RoomServices,
    private readonly context: RoomContext,
  ) {}

  async admit(
    given: string | undefined,
    save: (hash: string) => Promise<Result<StoredRoom>>,
  ): Promise<Result<Seated>> {
    const token = given ?? this.services.newId();
    const hash = await this.services.hash(token);
    return andThen(this.view(await save(hash), hash), (room) => ok({ token, room }));
  }

  async visit(
    id: string,
    token: string | undefined,
    how: 'load' | 'loadAsSaved' = 'load',
  ): Promise<Result<ViewedRoom>> {
    const hash = token === undefined ? undefined : await this.services.hash(token);
    return andThen(await this.repository[how](id), (stored) =>
      hash === undefined || seatWithToken(stored.room, hash) ? ok({ stored, hash }) : badToken(),
    );
  }

  /** Whatever a token changes takes its seat back from a bot. */
  async updateAsSeat(
    id: string,
    token: string,
    change: (room: Room, seat: Seat) => Result<RoomUpdate>,
    { once, isAction }: Asked = {},
  ): Promise<Result<RoomView>> {
    const hash = await this.services.hash(token);
    const request = await this.requestOf(hash, once);
    const changeOnce = async (room: Room): Promise<Result<RoomUpdate>> => {
      const seat = seatWithToken(room, hash);
      if (!seat) return badToken();
      const earlier = request && (await this.store.findRequest(id, request.key));
      if (earlier === undefined) return change(withBot(room, seat, false), seat);
      if (earlier === request?.action) return ok(updateWithoutPlay(room));
      return refuse('idempotency-key-reused', 'this key was already used for another action');
    };
    const actor = isAction ? hash : undefined;
    return this.view(await this.repository.update(id, changeOnce, { request, actor }), hash);
  }

  view(stored: Result<StoredRoom>, hash?: string): Result<RoomView> {
    return andThen(stored, (value) => ok(viewRoom(value, hash, this.context)));
  }

  private async requestOf(hash: string, once: Asked['once']): Promise<RoomEntry['request']> {
    if (once?.key === undefined) return undefined;
    return { key: await this.services.hash(JSON.stringify([hash, once.key])), action: once.action };
  }
}
