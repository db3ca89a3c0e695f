import { describeEvent } from '@arbitro/domain-uno';

export const newsOf = (...events) =>
  events.map((event, id) => ({ id, event, text: describeEvent(event) }));

/** An item that only a newer server could send. */
export const UNKNOWN_NEWS = {
  id: 1,
  text: 'Ada does something new',
  event: { kind: 'did-something-new', player: 'Ada' },
};
