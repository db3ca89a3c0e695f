import { Ports } from '@arbitro/adapters/inversify';
import { MemoryLogReader, MemoryOutputSink } from '@arbitro/adapters/memory';
import { describeLogReader } from '@arbitro/adapters/testing';
import { expect, it } from '@jest/globals';
import { ChatLogReader } from './chat-log-reader.js';
import { ChatReferee } from './chat-referee.js';
import { createContainer } from './container.js';

describeLogReader('ChatLogReader', (text) => new ChatLogReader(text.split('\n')));

it('referees by the official rules, with in-memory adapters swapped in', async () => {
  const output = new MemoryOutputSink();
  const container = createContainer([]);
  container
    .rebind(Ports.LogReader)
    .toConstantValue(new MemoryLogReader('2 players\nA\nB\n7 red\nreverse red A'));
  container.rebind(Ports.OutputSink).toConstantValue(output);

  await container.get(ChatReferee).run();

  expect(output.text).toMatch(/# A 6 cards left\n# A to play\n$/);
});
