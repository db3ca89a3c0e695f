import type { Room, RoomStore } from '@arbitro/domain-uno';
import { expect } from '@jest/globals';
import { systemServices } from '../system/index.js';
import { aRoom } from './a-room.js';
import type { Complete } from './complete.js';

/** The type of `due` allows `isFallback`, but no room ever has it, so a store need not keep it. */
type RoomFields = Omit<Room, 'due'> & { due: Omit<NonNullable<Room['due']>, 'isFallback'> };

/** A room that has every field set. No real game would have all of them at the same time. */
export const completeRoom = (id: string): Complete<RoomFields> => ({
  id,
  options: {
    rules: ['single-deck', 'stacking'],
    cards: 2,
    points: 300,
    challenges: false,
    calls: false,
    level: 'random',
    clock: 30,
    rounds: 3,
    latecomers: true,
  },
  pace: 450,
  seats: [
    { name: 'Ada', tokenHash: 'hash-of-ada', bot: true, level: 'expert', misses: 2 },
    { name: 'Ben', tokenHash: 'hash-of-ben', bot: false, level: 'house', misses: 1 },
  ],
  queue: [{ name: 'Dora', tokenHash: 'hash-of-dora' }],
  match: {
    table: {
      rules: ['single-deck', 'stacking'],
      players: ['Ada', 'Ben'],
      hands: [1, 2],
      top: { face: '+4', colour: 'blue' },
      direction: -1,
      turn: 1,
      winner: 1,
      penalty: 4,
      drawPile: 103,
      discards: [{ face: '7', colour: 'red' }],
      last: { seat: 0, kind: 'play', passedOver: 1, drawn: 4, penaltyFace: '+2' },
      after: { kind: 'draw', seat: 1, card: 'joker' },
      known: [['5 red'], ['1 green', 'joker']],
      called: [0],
      catchable: [0],
      challenge: {
        accused: 0,
        challenger: 1,
        dealt: 4,
        colour: 'red',
        isBluff: true,
        isSameHand: true,
      },
      swapper: 1,
      match: { handSize: 2, target: 300, round: 2, scores: [57, 12], winner: 1, newcomerCount: 1 },
    },
    pile: ['2 yellow', '+4'],
    discards: ['7 red', '+4'],
    answering: 1,
    firstSeat: 1,
    challenges: false,
    calls: false,
    clues: [1, 1, 0, 1, 2, 0, 2, 2],
  },
  news: [{ id: 7, text: 'Ada calls UNO!', event: { kind: 'called', player: 'Ada' } }],
  due: { player: 'Ada', action: 'draw Ada', at: 1_700_000_000_900 },
  waitingSince: 1_700_000_000_000,
  cameBackAt: 1_700_000_030_000,
  lines: 25,
  linesBeforeRound: 18,
  rematch: 'the-next-room',
  ended: { winner: 'Ada' },
});

/** Fails if the store loses any field of a room, whether it saves a new room or a changed one. */
export async function expectEveryRoomFieldKept(store: RoomStore): Promise<void> {
  const room = completeRoom(systemServices.newId());
  await store.save(room, 0, { lines: [] });
  expect(await store.load(room.id)).toEqual({ room, version: 1 });

  const changed = completeRoom(systemServices.newId());
  await store.save({ ...(await aRoom()), id: changed.id }, 0, { lines: [] });
  await store.save(changed, 1, { lines: [] });
  expect(await store.load(changed.id)).toEqual({ room: changed, version: 2 });
}
