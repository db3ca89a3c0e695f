// The terminal stands in for the chat. Ada sends a few messages, and then you type as Ada.
import { createInterface } from 'node:readline';
import { ChatBot } from './chat-bot.js';
import { createContainer } from './container.js';

const bot = createContainer({
  say: (channel, text) => console.log(`#${channel}: ${text}`),
  whisper: (user, text) => console.log(`(to ${user}) ${text}`),
}).get(ChatBot);
const send = (text: string): Promise<void> => bot.handle({ channel: 'games', user: 'Ada', text });

for (const text of [
  '/capoccione mela pera uva',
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
