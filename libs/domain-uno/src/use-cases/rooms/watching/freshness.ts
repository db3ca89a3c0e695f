/** What a subscription has learned about its copy of a room since its latest refresh began. */
export type Freshness =
  /** There is no sign that the room has changed. */
  | { readonly kind: 'fresh' }
  /** The notifier has announced this version. It may be the version of the copy itself. */
  | { readonly kind: 'notified'; readonly version: number }
  /** A watcher may have missed a change, and only a load from the store can tell. */
  | { readonly kind: 'must-load' };

export function needsRefresh(freshness: Freshness, copyVersion: number): boolean {
  switch (freshness.kind) {
    case 'fresh':
      return false;
    case 'notified':
      // A lower version counts too, because the room may have been restored from a backup.
      return freshness.version !== copyVersion;
    case 'must-load':
      return true;
  }
}

/** Notifications can arrive out of order. If an earlier one is still unhandled, reload the room. */
export function freshnessAfterNotification(
  freshness: Freshness,
  version: number,
  copyVersion: number,
): Freshness {
  const isRepeat = freshness.kind === 'notified' && freshness.version === version;
  const hasUnhandledChange = needsRefresh(freshness, copyVersion) && !isRepeat;
  return hasUnhandledChange ? { kind: 'must-load' } : { kind: 'notified', version };
}
