import type { OutputSink as ReplySink } from '@arbitro/domain-capoccione';
import type { OutputSink as TranscriptSink } from '@arbitro/domain-uno';

/** Each domain declares its own port, and one adapter satisfies both. */
export type OutputSink = ReplySink & TranscriptSink;
