import { UseCases } from '@arbitro/adapters/inversify';
import type { Rooms } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import type { App, Routes } from '../http/app.js';
import { IdempotencyKeyHeader } from '../http/idempotency-key.js';
import { JsonHooks } from '../http/json-hooks.js';
import { commandValueOrThrow, valueOrThrow } from './refusals.js';
import { requireSeatToken } from './seat-token.js';
import { tableErrorResponses, tableOperation, TABLES } from './table-operation.js';
import { NewAction, NewBot, PlayerName, Rematch, TableId } from './table-schemas.js';
import { Table } from './view-schema.js';

const COMMANDS_WITHOUT_BODY = [
  { path: 'deal', useCase: 'deal', summary: 'Start the match, as its host, or the next round' },
  {
    path: 'leave',
    useCase: 'leave',
    summary: 'Give up your seat, which a bot plays after the deal, or your place in the queue',
  },
  { path: 'take-back', useCase: 'takeBack', summary: 'Take your seat back from a bot' },
  { path: 'end', useCase: 'end', summary: 'End the match now, as its host' },
] as const;

const COMMANDS_WITH_PLAYER_NAME = [
  {
    path: 'remove',
    useCase: 'remove',
    summary: 'As the host, empty a seat before the deal, or remove someone from the queue',
  },
  {
    path: 'hand-over',
    useCase: 'handOver',
    summary: 'Give a bot a seat that has been waited on for a minute',
  },
] as const;

/** Describes a route that needs a seat's token, and answers with the table. */
const seatOperation = (
  operationId: string,
  summary: string,
): { params: typeof TableId; response: { 200: typeof Table } } => ({
  ...tableOperation(operationId, summary, { token: 'required' }),
  params: TableId,
  response: { 200: Table, ...tableErrorResponses(401, 403, 404, 409, 413, 422, 500) },
});

/** The last two are JSON that a client sent as plain text. */
const BLANK_BODIES: readonly unknown[] = [null, '', 'null', '{}'];

/** Some routes ignored their body in release 1.0, so their clients may still send a blank one. */
async function allowBlankBody(request: { body: unknown }): Promise<void> {
  if (BLANK_BODIES.includes(request.body)) request.body = {};
}

/** The routes with which a seated player acts at a table. Each needs that seat's token. */
@injectable()
export class SeatRoutes implements Routes {
  constructor(
    @inject(UseCases.Rooms) private readonly rooms: Rooms,
    @inject(JsonHooks) private readonly jsonHooks: JsonHooks,
  ) {}

  register(app: App): void {
    this.jsonHooks.addTo(app);
    this.addPlayRoutes(app);
    this.addCommandRoutes(app);
  }

  private addPlayRoutes(app: App): void {
    const { rooms } = this;

    app.post(
      `${TABLES}/:id/actions`,
      {
        schema: {
          ...seatOperation('act', 'Take an action'),
          headers: IdempotencyKeyHeader,
          body: NewAction,
        },
      },
      async (request) => {
        const { params, body, headers } = request;
        const token = requireSeatToken(request);
        const key = headers['idempotency-key'];
        return valueOrThrow(await rooms.act(params.id, token, body.action, key));
      },
    );

    app.post(
      `${TABLES}/:id/bots`,
      {
        schema: {
          ...seatOperation('addBot', 'Seat a bot, as the host'),
          headers: IdempotencyKeyHeader,
          body: NewBot,
        },
        preValidation: allowBlankBody,
      },
      async (request) => {
        const { params, body, headers } = request;
        const token = requireSeatToken(request);
        const key = headers['idempotency-key'];
        return valueOrThrow(await rooms.addBot(params.id, token, body, key));
      },
    );

    app.post(
      `${TABLES}/:id/rematch`,
      {
        schema: {
          ...seatOperation('rematch', 'Give the same seats a new match, at a new table'),
          body: Rematch,
        },
        preValidation: allowBlankBody,
      },
      async (request) => {
        const token = requireSeatToken(request);
        return valueOrThrow(await rooms.rematch(request.params.id, token, request.body));
      },
    );
  }

  private addCommandRoutes(app: App): void {
    const { rooms } = this;

    for (const { path, useCase, summary } of COMMANDS_WITHOUT_BODY)
      app.post(
        `${TABLES}/:id/${path}`,
        { schema: seatOperation(useCase, summary) },
        async (request) => {
          const token = requireSeatToken(request);
          return commandValueOrThrow(await rooms[useCase](request.params.id, token));
        },
      );

    for (const { path, useCase, summary } of COMMANDS_WITH_PLAYER_NAME)
      app.post(
        `${TABLES}/:id/${path}`,
        { schema: { ...seatOperation(useCase, summary), body: PlayerName } },
        async (request) => {
          const token = requireSeatToken(request);
          return valueOrThrow(await rooms[useCase](request.params.id, token, request.body.name));
        },
      );
  }
}
