import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { join } from 'node:path';
import type { Config } from '../config.js';
import type { App } from './app.js';

interface Operation {
  requestBody?: { content: Record<string, { schema: { $ref?: string } }> };
}

/**
 * When a body refers to a named schema, the Swagger plugin does not look at that schema, and marks
 * the body as required. This adds the schema's description, and makes the body optional if all its
 * fields are.
 */
function describeRequestBodies<Document extends { paths?: object }>(
  document: Document,
  app: App,
): Document {
  const paths = Object.values(document.paths ?? {}) as Record<string, Operation>[];
  for (const { requestBody } of paths.flatMap((path) => Object.values(path))) {
    const reference = requestBody?.content['application/json']?.schema.$ref;
    const schemaName = reference?.split('/').at(-1);
    if (!requestBody || !schemaName) continue;
    const { description, required } = app.getSchema(schemaName) as {
      description?: string;
      required?: string[];
    };
    Object.assign(requestBody, { description, required: Boolean(required?.length) });
  }
  return document;
}

/**
 * Fixes two things in the page of Swagger UI. Its links become relative, so that they also work
 * behind a proxy with a path prefix. And it gets a viewport, so that it fits a phone.
 */
const adjustDocsPage = (html: string): string =>
  html
    .replaceAll('"/docs/', '"docs/')
    .replace('<title>', '<meta name="viewport" content="width=device-width, initial-scale=1">$&');

/**
 * Adds /openapi.json, which is made from the routes' schemas, and /docs, which shows it using only
 * local files.
 */
export async function addDocs(app: App, config: Config): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Arbitro',
        description:
          'Play Capoccione and Uno, and referee Uno logs. Errors are RFC 9457 problem details.',
        version: config.version,
        license: { name: 'MIT', identifier: 'MIT' },
      },
      components: {
        securitySchemes: {
          seat: { type: 'http', scheme: 'bearer' },
          seatToken: { type: 'apiKey', in: 'header', name: 'Seat-Token' },
        },
      },
    },
    refResolver: { buildLocalReference: ({ $id }) => `${$id}` },
    transformObject: (document) =>
      'openapiObject' in document ? describeRequestBodies(document.openapiObject, app) : {},
  });
  await app.register(async (scope) => {
    scope.addHook('onSend', async (_request, reply, payload) => {
      const isHtml = `${reply.getHeader('content-type')}`.startsWith('text/html');
      return isHtml && typeof payload === 'string' ? adjustDocsPage(payload) : payload;
    });
    await scope.register(swaggerUi, {
      routePrefix: '/docs',
      baseDir: join(config.folder, 'swagger-ui'),
      logo: { type: 'image/svg+xml', content: '<svg xmlns="http://www.w3.org/2000/svg"/>' },
      uiConfig: { layout: 'BaseLayout', validatorUrl: null },
      theme: { title: 'Arbitro API' },
      // The page loads this copy from docs/json, so ".." is the root of the API under any path
      // prefix.
      transformSpecification: (document) => ({ ...document, servers: [{ url: '..' }] }),
    });
  });
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
