import { Writable } from 'node:stream';
import { EventStream } from './event-stream.js';

it('holds only the latest event for a reader who has stalled', async () => {
  const written = [];
  let finishWrite;
  const raw = new Writable({
    highWaterMark: 1,
    write(chunk, _, done) {
      written.push(`${chunk}`);
      finishWrite = done;
    },
  });
  raw.writeHead = () => {};
  const stream = new EventStream({ hijack: () => ({ raw }), getHeaders: () => ({}) }, 60_000);
  for (let id = 1; id <= 1000; id++) stream.send(id, { id });
  finishWrite();
  await new Promise(setImmediate);
  stream.end();
  expect(written).toEqual(['id: 1\ndata: {"id":1}\n\n', 'id: 1000\ndata: {"id":1000}\n\n']);
});
