import { Ports } from '@arbitro/adapters/inversify';
import { MemoryRoomServices, MemorySequenceSource } from '@arbitro/adapters/memory';
import { describeGameStore } from '@arbitro/adapters/testing';
import { expect, it } from '@jest/globals';
import { ChatBot } from './chat-bot.js';
import { createContainer } from './container.js';
import { JsonGameStore } from './json-game-store.js';

describeGameStore('JsonGameStore', () => new JsonGameStore(), { everyWayToPlay: true });

/** Starts the app with test adapters: a known secret, a seeded deck and a manual clock. */
function startApp() {
  const said: string[] = [];
  const whispered = new Map<string, string>();
  const container = createContainer({
    say: (channel, text) => said.push(`${channel}: ${text}`),
    whisper: (user, text) => whispered.set(user, text),
  });
  container.rebind(Ports.SequenceSource).toConstantValue(new MemorySequenceSource('uva kiwi mela'));
  const services = new MemoryRoomServices({ seed: 1 });
  container.rebind(Ports.RoomServices).toConstantValue(services);
  const bot = container.get(ChatBot);
  async function send(channel: string, user: string, text: string) {
    await bot.handle({ channel, user, text });
    await services.advance(0);
  }
  return { said, whispered, send, services };
}

it('keeps a game of Capoccione for each channel, on our board and in our words', async () => {
  const { said, whispered, send } = startApp();
  await send('a', 'Ada', '/capoccione uva mela fico');
  await send('b', 'Ben', '/capoccione uva uva mela');
  await send('b', 'Ben', '/capoccione uva kiwi mela');
  await send('a', 'Cleo', '/capoccione arrenditi');
  expect(said).toEqual([
    'a: Al posto giusto: 1. Fuori posto: 1. Assaggi rimasti: 5',
    'b: Macedonia perfetta!',
    'a: La macedonia era: uva, kiwi, mela',
  ]);
  expect(whispered.get('Ben')).toBe('Scegli tre frutti diversi tra mela, pera, uva, fico, kiwi');
});

it('hosts a match of Uno to its end, in Italian, and shows hands only in whispers', async () => {
  const { said, whispered, send } = startApp();
  for (const user of ['Ada', 'Ben']) await send('a', user, '/uno join');
  while (!said.at(-1)!.includes('Classifica')) {
    // Whoever was offered actions takes the first one. If nobody was, Ada deals.
    const [user, offer] = [...whispered].find(([, text]) => text.includes('Puoi: ')) ?? [];
    const firstAction = offer?.split(/Puoi: | \| /)[1];
    whispered.clear();
    await send('a', user ?? 'Ada', `/uno ${firstAction ?? 'deal'}`);
  }
  expect(said.join()).toMatch(
    /Ben si siede.*La mano 3.* (\w+) vince la partita,a: Classifica: \1 1$/,
  );
  expect(said.join()).not.toContain('Hai ');
}, 60_000);

it('moves for a player after 30 seconds, against our own bot', async () => {
  const { said, send, services } = startApp();
  for (const text of ['join', 'bot', 'deal']) await send('a', 'Ada', `/uno ${text}`);
  await services.advance(29_999);
  expect(said).not.toContain('a: Tempo scaduto per Ada');
  await services.advance(1000);
  expect(said.join()).toMatch(
    /Tempo scaduto per Ada,a: Ada pesca una carta,a: Nonna (gioca|pesca)/,
  );
});
