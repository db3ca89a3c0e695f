import type { RoomNotifier, RoomServices, StoredRoom } from '../../../ports.js';
import type { RoomContext } from '../../../rooms/room-context.js';
import type { News } from '../../../rooms/room-events.js';
import { viewRoom, type RoomView } from '../../../rooms/room-view.js';
import type { RoomRepository } from '../room-repository.js';
import type { ViewedRoom } from '../seat-authenticator.js';
import { RoomSubscription } from './room-subscription.js';

type Stop = () => void;
type OnFailure = (error: unknown) => void;

/** Nobody awaits a listener, so what it throws would end the process. */
const safely = (tell: () => void): Promise<void> => new Promise((resolve) => resolve(tell()));

/** The rooms that are watched in this process, and their listeners. */
export class WatchRegistry {
  private readonly ofRoom = new Map<string, RoomSubscription>();

  constructor(
    private readonly repository: RoomRepository,
    private readonly notifier: RoomNotifier,
    private readonly services: RoomServices,
    private readonly context: RoomContext,
  ) {}

  of(id: string): RoomSubscription | undefined {
    return this.ofRoom.get(id);
  }

  watch(
    { stored, tokenHash: hash }: ViewedRoom,
    listener: (view: RoomView | undefined) => void,
    onFailure: OnFailure,
  ): Stop {
    const { repository, notifier, services, context, ofRoom } = this;
    const { id } = stored.room;
    const report = (error: unknown): void => services.onError?.(error);
    const fail = (error: unknown): void => void safely(() => onFailure(error)).catch(report);
    const show = (latest?: StoredRoom): void =>
      void safely(() => listener(latest && viewRoom(latest, hash, context))).catch(fail);

    const first = viewRoom(stored, hash, context);
    safely(() => listener(first)).catch(fail);
    const watch =
      ofRoom.get(id) ??
      new RoomSubscription(stored, repository, notifier, services, context, () =>
        ofRoom.delete(id),
      );
    ofRoom.set(id, watch);
    return watch.add({ tokenHash: hash, show, onFailure: fail }, stored);
  }

  follow(
    visit: ViewedRoom,
    listener: (news: readonly News[], view: RoomView) => void,
    onFailure: OnFailure,
  ): Stop {
    let [told, isOver] = [0, false];
    // The first view comes before there is a way to stop.
    let stop: Stop = () => {};
    const tell = (view: RoomView | undefined): void => {
      isOver = !view || view.status === 'over';
      if (isOver) stop();
      if (!view) throw new Error(`the room ${visit.stored.room.id} has been deleted`);
      const fresh = view.news.filter(({ id }) => id > told);
      told = view.news.at(-1)?.id ?? 0;
      return listener(fresh, view);
    };
    stop = this.watch(visit, tell, onFailure);
    if (isOver) stop();
    return stop;
  }
}
