import type { SequenceSource } from '@arbitro/domain-capoccione';
import type { ServiceIdentifier } from 'inversify';

/** Gives the Mastro that a request asks for. */
export type MastroOf = (request: {
  readonly secret?: string;
  readonly daily?: string;
}) => SequenceSource;

export const MastroOf = Symbol('MastroOf') as ServiceIdentifier<MastroOf>;
