import type { ContainerModule } from 'inversify';
import { ConsoleGameInput, ConsoleLogReader, ConsoleOutputSink } from '../console/index.js';
import { MemoryGameStore, MemoryMoveSource, MemorySequenceSource } from '../memory/index.js';
import { MemoryLogReader, MemoryOutputSink } from '../memory/index.js';
import type { OutputSink } from '../output-sink.js';
import { createModule } from './create-module.js';
import { Ports } from './identifiers.js';

/** Binds the ports of both games to standard input and output, and keeps games in memory. */
export const consoleModule = (): ContainerModule =>
  createModule(({ bind }) => {
    const players = new ConsoleGameInput();
    bind(Ports.SequenceSource).toConstantValue(players);
    bind(Ports.MoveSource)
      .toConstantValue(players)
      .onDeactivation(() => players.close());
    bind(Ports.GameStore).toConstantValue(new MemoryGameStore());
    bind(Ports.LogReader).toConstantValue(new ConsoleLogReader());
    bind(Ports.OutputSink)
      .toDynamicValue(() => new ConsoleOutputSink())
      .inSingletonScope();
  });

/** What the in-memory adapters hold at the start. A field that is left out is empty. */
export interface MemoryContents {
  readonly secret?: string;
  readonly moves?: readonly string[];
  readonly log?: string | Uint8Array;
  /** Pass your own sink if you want to read what was written. */
  readonly output?: OutputSink;
}

/** Binds the ports of both games to their in-memory adapters. */
export const memoryModule = (contents: MemoryContents = {}): ContainerModule =>
  createModule(({ bind }) => {
    const { secret = '', moves = [], log = '', output = new MemoryOutputSink() } = contents;
    bind(Ports.SequenceSource).toConstantValue(new MemorySequenceSource(secret));
    bind(Ports.MoveSource).toConstantValue(new MemoryMoveSource(moves));
    bind(Ports.GameStore).toConstantValue(new MemoryGameStore());
    bind(Ports.LogReader).toConstantValue(new MemoryLogReader(log));
    bind(Ports.OutputSink).toConstantValue(output);
  });
