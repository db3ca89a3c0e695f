import { chooseRules, type Report as LogReport, type RuleSet } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import type { App, Routes } from '../app.js';
import { Problem } from '../problems.js';
import { problems } from '../schemas/problem.js';
import { Log, Report, RuleChoice, Transcript } from '../schemas/uno.js';
import { transcriptStream } from '../transcript-stream.js';
import { Workers } from '../workers/workers.js';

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

const bytesOf = (body: unknown): Uint8Array =>
  body instanceof Uint8Array ? body : new Uint8Array();

@injectable()
export class UnoRoutes implements Routes {
  constructor(@inject(Workers) private readonly workers: Workers) {}

  register(app: App): void {
    // Whatever a client calls the body, it is a log's bytes, for the one text decoder to read.
    app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, bytes, done) =>
      done(null, bytes),
    );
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
          response: { 200: Report, ...problems(413, 422) },
        },
      },
      ({ body, query }) => this.check(bytesOf(body), chooseRules(query)),
    );

    app.post(
      '/v1/uno/transcript',
      {
        ...options,
        schema: {
          ...common,
          operationId: 'transcript',
          summary: 'Referee a log',
          response: { 200: Transcript, ...problems(413, 422) },
        },
      },
      async ({ body, query }, reply) => {
        const [log, rules] = [bytesOf(body), chooseRules(query)];
        // The status goes out before the transcript, so the log must be known readable first.
        await this.check(log, rules);
        return reply.type('text/plain; charset=utf-8').send(transcriptStream(log, rules) as never);
      },
    );
  }

  private async check(
    log: Uint8Array,
    rules: RuleSet,
  ): Promise<Exclude<LogReport, { status: 'unreadable' }>> {
    const report = await this.workers.run('checkLog', log, rules);
    if (report.status !== 'unreadable') return report;
    const { code, message, line } = report.error;
    throw new Problem(422, code, message, line);
  }
}
