import { readFileSync } from 'node:fs';
import { Readable, Writable } from 'node:stream';
import { fileWith, newPath } from '../test/scratch.js';
import { ConsoleGameInput, ConsoleLogReader, ConsoleOutputSink } from './console/index.js';
import { FileGameInput, FileLogReader, FileOutputSink } from './file/index.js';
import {
  MemoryGameStore,
  MemoryLogReader,
  MemoryMoveSource,
  MemoryOutputSink,
  MemoryRoomNotifier,
  MemoryRoomServices,
  MemoryRoomStore,
  MemorySequenceSource,
} from './memory/index.js';
import { DailySequenceSource, RandomSequenceSource } from './random/index.js';
import { systemServices } from './system/index.js';
import {
  describeGameStore,
  describeLogReader,
  describeMoveSource,
  describeOutputSink,
  describeRoomNotifier,
  describeRoomServices,
  describeRoomStore,
  describeSequenceSource,
} from './testing/index.js';

function stdin(text) {
  const bytes = Buffer.from(text);
  const starts = Array.from({ length: Math.ceil(bytes.length / 9973) }, (_, i) => i * 9973);
  return Readable.from(starts.map((start) => bytes.subarray(start, start + 9973)));
}

const opened = [];
function fileInput(text) {
  const input = new FileGameInput(fileWith(text));
  opened.push(input);
  return input;
}
afterAll(() => Promise.all(opened.map((input) => input.close())));

describeLogReader('MemoryLogReader, on text,', (text) => new MemoryLogReader(text));
describeLogReader('MemoryLogReader, on bytes,', (text) => new MemoryLogReader(Buffer.from(text)));
describeLogReader('FileLogReader', (text) => new FileLogReader(fileWith(text)));
describeLogReader(
  'A blocking FileLogReader',
  (text) => new FileLogReader(fileWith(text), { blocking: true }),
);
describeLogReader('ConsoleLogReader', (text) => new ConsoleLogReader(stdin(text)));

describeSequenceSource('MemorySequenceSource', (secret) => new MemorySequenceSource(secret), {
  everyBoard: true,
});
describeSequenceSource('FileGameInput', fileInput, { everyBoard: true });
describeSequenceSource('ConsoleGameInput', (secret) => new ConsoleGameInput(stdin(secret)), {
  everyBoard: true,
});
describeSequenceSource('RandomSequenceSource', () => new RandomSequenceSource(), {
  everyBoard: true,
  choosesItself: true,
});
describeSequenceSource('DailySequenceSource', () => new DailySequenceSource('2026-12-25'), {
  choosesItself: true,
});

describeMoveSource('MemoryMoveSource', (lines) => new MemoryMoveSource(lines));
describeMoveSource('FileGameInput', (lines) => fileInput(lines.join('\n')));
describeMoveSource('ConsoleGameInput', (lines) => new ConsoleGameInput(stdin(lines.join('\n'))));

describeOutputSink('MemoryOutputSink', () => {
  const sink = new MemoryOutputSink();
  return { sink, written: () => sink.text };
});
describeOutputSink('FileOutputSink', () => {
  const path = newPath();
  return { sink: new FileOutputSink(path), written: () => readFileSync(path, 'utf8') };
});
describeOutputSink('ConsoleOutputSink, on a slow stream,', () => {
  let text = '';
  const stream = new Writable({
    write(chunk, _, done) {
      setImmediate(() => {
        text += chunk;
        done();
      });
    },
  });
  return { sink: new ConsoleOutputSink(stream), written: () => text };
});

describeGameStore('MemoryGameStore', () => new MemoryGameStore(), {
  everyWayToPlay: true,
  everyBoard: true,
});
describeRoomStore('MemoryRoomStore', () => new MemoryRoomStore());
describeRoomNotifier('MemoryRoomNotifier', () => {
  const notifier = new MemoryRoomNotifier();
  return { publisher: notifier, subscriber: notifier };
});
describeRoomServices('systemServices', () => ({ services: systemServices }));
describeRoomServices('MemoryRoomServices, spread,', () => {
  const services = new MemoryRoomServices();
  return { services: { ...services }, wait: (ms) => services.advance(ms) };
});
