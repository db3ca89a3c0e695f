import type { RoomServices } from '@arbitro/domain-uno';
import { secureRandom } from '../random/random.js';

/**
 * The real clock, timers and cryptography, for `Rooms`. To replace one service, spread the object:
 * `{ ...systemServices, now }`.
 */
export const systemServices: RoomServices = {
  newId: () => crypto.randomUUID(),
  // Unlike a password, a token is long and random, so it needs no slow or salted hash.
  hash: async (token) => {
    const digest = await crypto.subtle.digest('SHA-256', Buffer.from(token));
    return Buffer.from(digest).toString('base64url');
  },
  random: secureRandom,
  now: () => Date.now(),
  after(ms, work) {
    const timer = setTimeout(work, ms);
    return () => clearTimeout(timer);
  },
};
