import type { RoomNotifier, RoomServices, StoredRoom } from '../../ports.js';
import type { News } from '../../rooms/events.js';
import type { Venue } from '../../rooms/venue.js';
import { viewRoom, type RoomView } from '../../rooms/view.js';
import type { Visit } from './doorkeeper.js';
import type { RoomKeeper } from './keeper.js';
import { RoomWatch } from './watch.js';

type Stop = () => void;
type OnFailure = (error: unknown) => void;

/** Nobody awaits a listener, so what it throws would end the process. */
const safely = (tell: () => void): Promise<void> => new Promise((resolve) => resolve(tell()));

/** The rooms that are watched in this process, and their listeners. */
export class Watches {
  private readonly ofRoom = new Map<string, RoomWatch>();

  constructor(
    private readonly keeper: RoomKeeper,
    private readonly notifier: RoomNotifier,
    private readonly services: RoomServices,
    private readonly venue: Venue,
  ) {}

  of(id: string): RoomWatch | undefined {
    return this.ofRoom.get(id);
  }

  watch(
    { stored, hash }: Visit,
    listener: (view: RoomView | undefined) => void,
    onFailure: OnFailure,
  ): Stop {
    const { keeper, notifier, services, venue, ofRoom } = this;
    const { id } = stored.room;
    const report = (error: unknown): void => services.onError?.(error);
    const fail = (error: unknown): void => void safely(() => onFailure(error)).catch(report);
    const show = (latest?: StoredRoom): void =>
      void safely(() => listener(latest && viewRoom(latest, hash, venue))).catch(fail);

    const first = viewRoom(stored, hash, venue);
    safely(() => listener(first)).catch(fail);
    const watch =
      ofRoom.get(id) ?? new RoomWatch(stored, keeper, notifier, services, () => ofRoom.delete(id));
    ofRoom.set(id, watch);
    return watch.add({ tokenHash: hash, show, onFailure: fail }, stored);
  }

  follow(
    visit: Visit,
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
