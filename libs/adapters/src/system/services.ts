import type { RoomServices } from '@arbitro/domain-uno';
import { secureRandom } from '../random/random.js';

/** The machine's own clock, timers and cryptography, for `Rooms`. Spread it to change one part. */
export const systemServices: RoomServices = {
  newId: () => crypto.randomUUID(),
  // A token is random and long, so a quick hash is enough.
  hash: async (token) =>
    Buffer.from(await crypto.subtle.digest('SHA-256', Buffer.from(token))).toString('base64url'),
  random: secureRandom,
  now: () => Date.now(),
  after(ms, work) {
    const timer = setTimeout(work, ms);
    return () => clearTimeout(timer);
  },
};
