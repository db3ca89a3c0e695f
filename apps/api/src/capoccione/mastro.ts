import type { SequenceSource } from '@arbitro/domain-capoccione';
import type { ServiceIdentifier } from 'inversify';

/**
 * Chooses the source of a new game's secret: the daily puzzle, the request itself, or the computer.
 */
export type MastroOf = (request: {
  readonly secret?: string;
  readonly daily?: string;
}) => SequenceSource;

export const MastroOf = Symbol('MastroOf') as ServiceIdentifier<MastroOf>;
