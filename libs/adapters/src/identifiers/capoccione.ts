// Capoccione's identifiers are declared here, and every entry point derives its own from these.
// Uno's are in another file, so that the /capoccione entry point does not depend on Uno's domain.
import type { Capoccione, GameStore, MoveSource, SequenceSource } from '@arbitro/domain-capoccione';
import type { OutputSink } from '../output-sink.js';
import { identifier } from './identifier.js';

export const CAPOCCIONE_PORTS = {
  SequenceSource: identifier<SequenceSource>('SequenceSource'),
  MoveSource: identifier<MoveSource>('MoveSource'),
  GameStore: identifier<GameStore>('GameStore'),
  OutputSink: identifier<OutputSink>('OutputSink'),
} as const;

export const CAPOCCIONE_USE_CASES = { Capoccione: identifier<Capoccione>('Capoccione') } as const;
