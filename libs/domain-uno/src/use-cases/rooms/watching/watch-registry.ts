import type { RoomNotifier, RoomServices, StoredRoom } from '../../../ports.js';
import type { RoomContext } from '../../../rooms/room-context.js';
import type { News } from '../../../rooms/room-events.js';
import { viewRoom, type RoomView } from '../../../rooms/room-view.js';
import type { RoomRepository } from '../room-repository.js';
import type { ViewedRoom } from '../seat-authenticator.js';
import { RoomSubscription } from './room-subscription.js';
import type { Watcher } from './watcher-list.js';

type StopWatching = () => void;
type FailureHandler = (error: unknown) => void;

/** Connects the listeners in this process to one shared subscription for each room. */
export class WatchRegistry {
  private readonly subscriptions = new Map<string, RoomSubscription>();

  constructor(
    private readonly repository: RoomRepository,
    private readonly notifier: RoomNotifier,
    private readonly services: RoomServices,
    private readonly context: RoomContext,
  ) {}

  subscriptionOf(id: string): RoomSubscription | undefined {
    return this.subscriptions.get(id);
  }

  /** Calls the listener with the first view before it returns, and then after each change. */
  watch(
    { stored, tokenHash }: ViewedRoom,
    listener: (view: RoomView | undefined) => void,
    onFailure: FailureHandler,
  ): StopWatching {
    const viewOf = (latest: StoredRoom): RoomView => viewRoom(latest, tokenHash, this.context);
    const reportFailure: FailureHandler = (error) =>
      callAndCatch(
        () => onFailure(error),
        (handlerError) => this.services.onError?.(handlerError),
      );
    const watcher: Watcher = {
      tokenHash,
      show: (latest) => callAndCatch(() => listener(latest && viewOf(latest)), reportFailure),
      onFailure: reportFailure,
    };

    // If the first view cannot be built, the caller gets the error, and nothing is subscribed.
    const firstView = viewOf(stored);
    callAndCatch(() => listener(firstView), reportFailure);

    const subscription = this.subscriptionOf(stored.room.id) ?? this.subscribe(stored);
    subscription.add(watcher, stored);
    return () => subscription.remove(watcher);
  }

  /** Watches a room, passes on only the news that is new, and stops at the end of the match. */
  follow(
    viewed: ViewedRoom,
    afterId: number,
    listener: (news: readonly News[], view: RoomView) => void,
    onFailure: FailureHandler,
  ): StopWatching {
    let lastNewsId = 0;
    let isFinished = false;
    let stop: StopWatching = () => {};

    const onView = (view: RoomView | undefined): void => {
      isFinished = !view || view.status === 'over';
      if (isFinished) stop();
      if (!view) throw new Error(`the room ${viewed.stored.room.id} has been deleted`);
      const unseenNews = view.news.filter(({ id }) => id > afterId && id > lastNewsId);
      lastNewsId = view.news.at(-1)?.id ?? 0;
      // The result is returned so that `watch` can catch the rejection of an async listener.
      return listener(unseenNews, view);
    };

    stop = this.watch(viewed, onView, onFailure);
    // `onView` received the first view before `stop` was set.
    if (isFinished) stop();
    return stop;
  }

  private subscribe(stored: StoredRoom): RoomSubscription {
    const { id } = stored.room;
    const { repository, notifier, services, context } = this;
    const subscription = new RoomSubscription(stored, repository, notifier, services, context, () =>
      this.subscriptions.delete(id),
    );
    this.subscriptions.set(id, subscription);
    return subscription;
  }
}

/**
 * Calls a user's function at once, and passes on what it throws or rejects with. Nobody awaits such
 * a function, so an uncaught error would end the process.
 */
function callAndCatch(callback: () => void, onError: FailureHandler): void {
  new Promise<void>((resolve) => resolve(callback())).catch(onError);
}
