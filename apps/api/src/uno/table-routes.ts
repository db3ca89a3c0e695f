import { UseCases } from '@arbitro/adapters/inversify';
import type { Rooms, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import type { App, Routes } from '../http/app.js';
import { sendCreated, withLocationHeader } from '../http/created.js';
import { JsonHooks } from '../http/json-hooks.js';
import { commandValueOrThrow, valueOrThrow } from './refusals.js';
import { findSeatToken } from './seat-token.js';
import { tableErrorResponses, tableOperation, TABLES } from './table-operation.js';
import { NewSeat, NewTable, Seated, TableId } from './table-schemas.js';
import { Table } from './view-schema.js';

/**
 * The routes that need no token: they open a table, join it and show it. What the API calls a
 * table, the domain calls a room.
 */
@injectable()
export class TableRoutes implements Routes {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(UseCases.Rooms) private readonly rooms: Rooms,
    @inject(JsonHooks) private readonly jsonHooks: JsonHooks,
  ) {}

  register(app: App): void {
    this.jsonHooks.addTo(app);
    const { rooms } = this;

    app.post(
      TABLES,
      {
        schema: {
          ...tableOperation('openTable', 'Open a table, as its host', { token: 'none' }),
          body: NewTable,
          response: { 201: withLocationHeader(Seated), ...tableErrorResponses(413, 422) },
        },
      },
      async ({ body }, reply) => {
        const rules = this.uno.chooseRules({ preset: 'official', ...body });
        const { token, room } = valueOrThrow(await rooms.open(body.name, { ...body, rules }));
        return sendCreated(reply, `${TABLES}/${room.id}`, { token, table: room });
      },
    );

    app.post(
      `${TABLES}/:id/seats`,
      {
        schema: {
          ...tableOperation('joinTable', 'Take a seat', { token: 'none' }),
          params: TableId,
          body: NewSeat,
          response: { 201: Seated, ...tableErrorResponses(404, 409, 413, 422) },
        },
      },
      async ({ params, body }, reply) => {
        const { token, room } = valueOrThrow(await rooms.join(params.id, body.name, body.token));
        return reply.code(201).send({ token, table: room });
      },
    );

    app.post(
      `${TABLES}/:id/queue`,
      {
        schema: {
          ...tableOperation('queueAtTable', 'Ask for a seat in the next round', { token: 'none' }),
          params: TableId,
          body: NewSeat,
          response: { 201: Seated, ...tableErrorResponses(404, 409, 413, 422) },
        },
      },
      async ({ params, body }, reply) => {
        const result = await rooms.queue(params.id, body.name, body.token);
        const { token, room } = commandValueOrThrow(result);
        return reply.code(201).send({ token, table: room });
      },
    );

    app.get(
      `${TABLES}/:id`,
      {
        schema: {
          ...tableOperation('getTable', 'Look at a table', { token: 'optional' }),
          params: TableId,
          response: { 200: Table, ...tableErrorResponses(401, 404, 409) },
        },
      },
      async (request) => valueOrThrow(await rooms.find(request.params.id, findSeatToken(request))),
    );
  }
}
