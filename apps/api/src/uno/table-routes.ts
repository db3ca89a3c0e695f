import { UseCases } from '@arbitro/adapters/inversify';
import type { Rooms, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import type { App, Routes } from '../http/app.js';
import { created, JsonApi, KeyHeader, sendCreated } from '../http/json-api.js';
import { accepted } from './refusals.js';
import { NewAction, NewBot, NewSeat, NewTable, PlayerName, Rematch } from './table-schemas.js';
import { problems, Seated, TableId } from './table-schemas.js';
import { about, allowBlankBody, TABLES, tokenIn, tokenOf } from './tables.js';
import { Table } from './view-schema.js';

/** A path, the use case behind it, and its summary. */
const PLAIN = [
  ['deal', 'deal', 'Start the match, as its host, or the next round'],
  ['leave', 'leave', 'Give up your seat; after the deal, to a bot'],
  ['take-back', 'takeBack', 'Take your seat back from a bot'],
  ['end', 'end', 'End the match now, as its host'],
] as const;

const NAMED = [
  ['remove', 'remove', 'Empty a seat before the deal, as the host'],
  ['hand-over', 'handOver', 'Give a bot a seat that has been waited on for a minute'],
] as const;

@injectable()
export class TableRoutes implements Routes {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(UseCases.Rooms) private readonly rooms: Rooms,
    @inject(JsonApi) private readonly json: JsonApi,
  ) {}

  register(app: App): void {
    this.json.serve(app);
    this.addOpenRoutes(app);
    this.addSeatRoutes(app);
  }

  private addOpenRoutes(app: App): void {
    const { rooms } = this;

    app.post(
      TABLES,
      {
        schema: {
          ...about('openTable', 'Open a table, as its host', 'anyone'),
          body: NewTable,
          response: { 201: created(Seated), ...problems(413, 422) },
        },
      },
      async ({ body }, reply) => {
        const rules = this.uno.chooseRules({ preset: 'official', ...body });
        const { token, room } = accepted(await rooms.open(body.name, { ...body, rules }));
        return sendCreated(reply, `${TABLES}/${room.id}`, { token, table: room });
      },
    );

    app.post(
      `${TABLES}/:id/seats`,
      {
        schema: {
          ...about('joinTable', 'Take a seat', 'anyone'),
          params: TableId,
          body: NewSeat,
          response: { 201: Seated, ...problems(404, 409, 413, 422) },
        },
      },
      async ({ params, body }, reply) => {
        const { token, room } = accepted(await rooms.join(params.id, body.name, body.token));
        return reply.code(201).send({ token, table: room });
      },
    );

    app.get(
      `${TABLES}/:id`,
      {
        schema: {
          ...about('getTable', 'Look at a table', 'either'),
          params: TableId,
          response: { 200: Table, ...problems(401, 404, 409) },
        },
      },
      async (request) => accepted(await rooms.find(request.params.id, tokenIn(request))),
    );
  }

  private addSeatRoutes(app: App): void {
    const { rooms } = this;
    const common = {
      params: TableId,
      response: { 200: Table, ...problems(401, 403, 404, 409, 413, 422, 500) },
    };

    app.post(
      `${TABLES}/:id/actions`,
      {
        schema: {
          ...about('act', 'Take an action', 'seat'),
          ...common,
          headers: KeyHeader,
          body: NewAction,
        },
      },
      async (request) => {
        const { params, body, headers } = request;
        return accepted(
          await rooms.act(params.id, tokenOf(request), body.action, headers['idempotency-key']),
        );
      },
    );

    app.post(
      `${TABLES}/:id/bots`,
      {
        schema: {
          ...about('addBot', 'Seat a bot, as the host', 'seat'),
          ...common,
          headers: KeyHeader,
          body: NewBot,
        },
        preValidation: allowBlankBody,
      },
      async (request) => {
        const { params, body, headers } = request;
        return accepted(
          await rooms.addBot(params.id, tokenOf(request), body, headers['idempotency-key']),
        );
      },
    );

    app.post(
      `${TABLES}/:id/rematch`,
      {
        schema: {
          ...about('rematch', 'Give the same seats a new match, at a new table', 'seat'),
          ...common,
          body: Rematch,
        },
        preValidation: allowBlankBody,
      },
      async (request) =>
        accepted(await rooms.rematch(request.params.id, tokenOf(request), request.body)),
    );

    for (const [path, useCase, summary] of PLAIN)
      app.post(
        `${TABLES}/:id/${path}`,
        { schema: { ...about(useCase, summary, 'seat'), ...common } },
        async (request) =>
          accepted(await rooms[useCase](request.params.id, tokenOf(request)), { 'game-over': 409 }),
      );

    for (const [path, useCase, summary] of NAMED)
      app.post(
        `${TABLES}/:id/${path}`,
        { schema: { ...about(useCase, summary, 'seat'), ...common, body: PlayerName } },
        async (request) =>
          accepted(await rooms[useCase](request.params.id, tokenOf(request), request.body.name)),
      );
  }
}
