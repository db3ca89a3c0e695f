import { UseCases } from '@arbitro/adapters/inversify';
import type { LogOptions, RuleChoice, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import type { App, Routes } from '../http/app.js';
import type { Limits } from '../http/limits.js';
import { errorResponses } from '../http/problem-schema.js';
import { Api } from '../identifiers.js';
import { LogChecker } from './log-checker.js';
import { readableOrThrow } from './refusals.js';
import { RuleParameters } from './rule-schemas.js';
import { Log, Report, Transcript } from './log-schemas.js';
import { Transcripts } from './transcripts.js';
import { Uploads } from './uploads.js';

const MAX_LOG_BYTES = 5 * 1024 * 1024;

/** The options of a route whose body is a log. */
const LOG_BODY = {
  bodyLimit: MAX_LOG_BYTES,
  // This only documents the body. In the route's schema, it would make Fastify validate the log.
  config: {
    swaggerTransform: ({ schema, url }: { schema: object; url: string }) => ({
      url,
      schema: { ...schema, consumes: ['text/plain'], body: Log },
    }),
  },
};

type Query = Record<string, string | string[]>;

/**
 * Drops empty parameters, and makes each list of rules an array: `rule=a,b` is the same as
 * `rule=a&rule=b`.
 */
function normalizeQuery(query: Query): Query {
  const toList = (value: string | string[]): string[] => `${value}`.split(',').filter(Boolean);
  return Object.fromEntries(
    Object.entries(query)
      .filter(([, value]) => value !== '')
      .map(([name, value]) => [name, name === 'preset' ? value : toList(value)]),
  );
}

/** The routes that referee an uploaded log. */
@injectable()
export class LogRoutes implements Routes {
  private readonly uploads: Uploads;

  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(LogChecker) private readonly checker: LogChecker,
    @inject(Transcripts) private readonly transcripts: Transcripts,
    @inject(Api.Limits) limits: Limits,
  ) {
    this.uploads = new Uploads(limits.logBytesInMemory);
  }

  register(app: App): void {
    app.addHook('onClose', () => this.checker.close());
    // The body is a log's bytes, whatever content type the client gives it. So every request gets
    // one content type, whose parser leaves the body unread for `Uploads`.
    app.addContentTypeParser('application/octet-stream', (_request, _body, done) => done(null));
    app.addHook('onRequest', async (request) => {
      request.headers['content-type'] = 'application/octet-stream';
      request.query = normalizeQuery(request.query as Query);
    });
    const common = { tags: ['Uno'], querystring: RuleParameters };

    app.post(
      '/v1/uno/report',
      {
        ...LOG_BODY,
        schema: {
          ...common,
          operationId: 'report',
          summary: "List a log's faults",
          response: { 200: Report, ...errorResponses(413, 422, 500) },
        },
      },
      async (request, reply) => {
        const log = await this.uploads.read(request, reply);
        return readableOrThrow(await this.checker.check(reply, log, this.optionsOf(request.query)));
      },
    );

    app.post(
      '/v1/uno/transcript',
      {
        ...LOG_BODY,
        schema: {
          ...common,
          operationId: 'transcript',
          summary: 'Referee a log',
          response: { 200: Transcript, ...errorResponses(413, 422, 500) },
        },
      },
      async (request, reply) => {
        const log = await this.uploads.read(request, reply);
        const options = this.optionsOf(request.query);
        // The status is sent before the transcript, so we must first know that the log is readable.
        readableOrThrow(await this.checker.check(reply, log, options));
        const transcript = this.transcripts.stream(log, options);
        // The schema describes the response as text, so the types do not allow a stream of it.
        return reply.type('text/plain; charset=utf-8').send(transcript as never);
      },
    );
  }

  private optionsOf(choice: RuleChoice): LogOptions {
    return { rules: this.uno.chooseRules(choice), without: choice.without };
  }
}
