// The terminal stands in for the chat: a few messages from Ada, and then whatever you type as her.
import { createInterface } from 'node:readline';
import { Bot } from './bot.js';
import { createContainer } from './container.js';

const bot = createContainer({
  say: (channel, text) => console.log(`#${channel}: ${text}`),
  whisper: (user, text) => console.log(`(to ${user}) ${text}`),
}).get(Bot);
const send = (text: string): Promise<void> => bot.hear({ channel: 'games', user: 'Ada', text });

for (const text of [
  '/capoccione RRNNV',
  '/capoccione arrenditi',
  '/uno join',
  '/uno bot',
  '/uno deal',
]) {
  console.log(`Ada: ${text}`);
  await send(text);
}
for await (const text of createInterface(process.stdin)) await send(text);
bot.close();
