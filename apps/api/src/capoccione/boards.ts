// Reads the `board` of a request.
import { defineBoard, findBoardsFor, parseSequence } from '@arbitro/domain-capoccione';
import type { Board, BoardName, BoardOptions, Result } from '@arbitro/domain-capoccione';
import type { FastifyRequest } from 'fastify';
import { valueOrThrow } from './refusals.js';

type BoardChoice = BoardName | BoardOptions;

/** Returns the board that a request names or describes, or throws a `bad-board` problem. */
export const readBoard = (choice: BoardChoice): Board =>
  valueOrThrow(defineBoard(typeof choice === 'string' ? { from: choice } : choice));

/**
 * A hook that checks the board before the schema does. A board can be given in several forms, so
 * the schema could only say that none of them matches. `defineBoard` names the real cause.
 */
export async function refuseBadBoard({ body }: FastifyRequest): Promise<void> {
  const choice = (body as { board?: BoardChoice } | null)?.board;
  if (choice !== undefined) readBoard(choice);
}

const SEQUENCE_REFUSALS = ['wrong-length', 'unknown-colour', 'repeated-colour'];

/** If one of these sequences was refused, this adds the named boards that it would fit. */
export function suggestBoard<T>(
  result: Result<T>,
  board: Board,
  sequences: readonly string[],
): Result<T> {
  if (result.ok || !SEQUENCE_REFUSALS.includes(result.refusal.code)) return result;
  const refused = sequences.find((sequence) => !parseSequence(sequence, board).ok);
  const fields = findBoardsFor(refused ?? '').map((name) => `"board": "${name}"`);
  if (fields.length === 0) return result;
  const message = `${result.refusal.message}; it would fit ${fields.join(' or ')}`;
  return { ok: false, refusal: { ...result.refusal, message } };
}
