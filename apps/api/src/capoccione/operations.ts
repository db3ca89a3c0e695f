export const GAMES = '/v1/capoccione/games';

/** Describes a route in the OpenAPI document. */
export const gameOperation = (operationId: string, summary: string): object => ({
  tags: ['Capoccione'],
  operationId,
  summary,
});
