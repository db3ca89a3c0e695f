import { UseCases } from '@arbitro/adapters/inversify';
import type { LogOptions, RuleChoice as Choice, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import type { Config } from '../config.js';
import type { App, Routes } from '../http/app.js';
import type { Limits } from '../http/limits.js';
import { problems } from '../http/problem-schema.js';
import { Workers } from '../http/workers.js';
import { Api } from '../identifiers.js';
import type { LOG_JOBS } from './jobs.js';
import { Log, Report, RuleChoice, Transcript } from './log-schemas.js';
import { readable } from './refusals.js';
import { Transcripts } from './transcripts.js';
import { Uploads } from './uploads.js';

const MAX_LOG_BYTES = 5 * 1024 * 1024;

/** Rules may repeat or be joined by commas, and an empty parameter is none. */
function tidyQuery(query: Record<string, string | string[]>): object {
  const entries = Object.entries(query).filter(([, value]) => value !== '');
  return Object.fromEntries(
    entries.map(([name, value]) => [
      name,
      name === 'preset' ? value : `${value}`.split(',').filter(Boolean),
    ]),
  );
}

@injectable()
export class LogRoutes implements Routes {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Api.Config) private readonly config: Config,
    @inject(Workers) private readonly workers: Workers<typeof LOG_JOBS>,
    @inject(Transcripts) private readonly transcripts: Transcripts,
    @inject(Api.Limits) private readonly limits: Limits,
  ) {}

  register(app: App): void {
    const { workers, uno } = this;
    const { rulesFrom } = this.config;
    const optionsOf = (choice: Choice): LogOptions => ({
      rules: uno.chooseRules(choice),
      without: choice.without,
    });
    const uploads = new Uploads(this.limits.logBytesHeld);
    app.addHook('onClose', () => workers.close());
    // Whatever a client calls the body, it is a log's bytes, which the routes read themselves.
    app.addContentTypeParser('application/octet-stream', (_, __, done) => done(null));
    app.addHook('onRequest', async (request) => {
      request.headers['content-type'] = 'application/octet-stream';
      request.query = tidyQuery(request.query as Record<string, string | string[]>);
    });

    const common = { tags: ['Uno'], querystring: RuleChoice };
    const options = {
      bodyLimit: MAX_LOG_BYTES,
      // The body is documented here, since a schema would try to validate the bytes.
      config: {
        swaggerTransform: ({ schema, url }: { schema: object; url: string }) => ({
          url,
          schema: { ...schema, consumes: ['text/plain'], body: Log },
        }),
      },
    };

    app.post(
      '/v1/uno/report',
      {
        ...options,
        schema: {
          ...common,
          operationId: 'report',
          summary: "List a log's faults",
          response: { 200: Report, ...problems(413, 422, 500) },
        },
      },
      async (request, reply) => {
        const log = await uploads.read(request, reply);
        return readable(
          await workers.run(reply, 'checkLog', log, optionsOf(request.query), rulesFrom),
        );
      },
    );

    app.post(
      '/v1/uno/transcript',
      {
        ...options,
        schema: {
          ...common,
          operationId: 'transcript',
          summary: 'Referee a log',
          response: { 200: Transcript, ...problems(413, 422, 500) },
        },
      },
      async (request, reply) => {
        const [log, rules] = [await uploads.read(request, reply), optionsOf(request.query)];
        // The status goes out before the transcript, so the log must be known readable first.
        readable(await workers.run(reply, 'checkLog', log, rules, rulesFrom));
        return reply
          .type('text/plain; charset=utf-8')
          .send(this.transcripts.of(log, rules) as never);
      },
    );
  }
}
