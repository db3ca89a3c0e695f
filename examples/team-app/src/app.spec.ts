import { Ports } from '@arbitro/adapters/inversify';
import { MemorySequenceSource } from '@arbitro/adapters/memory';
import { seededRandom } from '@arbitro/adapters/random';
import { systemServices } from '@arbitro/adapters/system';
import { describeGameStore } from '@arbitro/adapters/testing';
import { expect, it } from '@jest/globals';
import { Bot } from './bot.js';
import { createContainer } from './container.js';
import { JsonGameStore } from './json-game-store.js';

describeGameStore('JsonGameStore', () => new JsonGameStore(), { everyWayToPlay: true });

/** The app, with a known secret and a seeded deck swapped in. */
function chatting() {
  const said: string[] = [];
  const whispered = new Map<string, string>();
  const container = createContainer({
    say: (channel, text) => said.push(`${channel}: ${text}`),
    whisper: (user, text) => whispered.set(user, text),
  });
  container.rebind(Ports.SequenceSource).toConstantValue(new MemorySequenceSource('RVGGN'));
  container
    .rebind(Ports.RoomServices)
    .toConstantValue({ ...systemServices, random: seededRandom(1), hash: async (token) => token });
  const bot = container.get(Bot);
  async function send(channel: string, user: string, text: string) {
    await bot.hear({ channel, user, text });
    await new Promise(setImmediate);
  }
  return { said, whispered, send };
}

it('keeps a game of Capoccione for each channel', async () => {
  const { said, send } = chatting();
  await send('a', 'Ada', '/capoccione RRNNV');
  await send('b', 'Ben', '/capoccione RVGGN');
  await send('a', 'Cleo', '/capoccione arrenditi');
  expect(said).toEqual([
    'a: OK QUASI,QUASI',
    'b: Bravone!',
    'a: Game over! La Sequenza Segreta era: RVGGN',
  ]);
});

it('hosts a match of Uno to its end, and shows hands only in whispers', async () => {
  const { said, whispered, send } = chatting();
  for (const user of ['Ada', 'Ben']) await send('a', user, '/uno join');
  while (!said.at(-1)!.includes('wins the match')) {
    const offer = [...whispered].find(([, text]) => text.includes('You may: '));
    whispered.clear();
    await send('a', offer?.[0] ?? 'Ada', `/uno ${offer?.[1].split(/You may: | \| /)[1] ?? 'deal'}`);
  }
  expect(said.join()).toMatch(/Ben sits down.*Round 2 opens/);
  expect(said.join()).not.toContain('You hold');
}, 60_000);
