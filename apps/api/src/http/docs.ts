import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { join } from 'node:path';
import type { App } from './app.js';
import type { Config } from '../config.js';

interface Operation {
  requestBody?: { content: Record<string, { schema: { $ref?: string } }> };
}

/**
 * The plugin looks no further than a body's name, and calls it required. Ours is not, where each
 * of its fields is optional.
 */
function withBodiesDescribed<Document extends { paths?: object }>(
  document: Document,
  app: App,
): Document {
  const paths = Object.values(document.paths ?? {}) as Record<string, Operation>[];
  for (const { requestBody } of paths.flatMap((path) => Object.values(path))) {
    const name = requestBody?.content['application/json']?.schema.$ref?.split('/').at(-1);
    if (!requestBody || !name) continue;
    const { description, required } = app.getSchema(name) as {
      description?: string;
      required?: string[];
    };
    Object.assign(requestBody, { description, required: Boolean(required?.length) });
  }
  return document;
}

/** The plugin's page names its files from the root, which a path prefix hides, and ignores phones. */
const portable = (html: string): string =>
  html
    .replaceAll('"/docs/', '"docs/')
    .replace('<title>', '<meta name="viewport" content="width=device-width, initial-scale=1">$&');

/** /openapi.json, made from the routes' own schemas, and /docs, which shows it from local files. */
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
      'openapiObject' in document ? withBodiesDescribed(document.openapiObject, app) : {},
  });
  await app.register(async (scope) => {
    scope.addHook('onSend', async (_, reply, payload) =>
      typeof payload === 'string' && `${reply.getHeader('content-type')}`.startsWith('text/html')
        ? portable(payload)
        : payload,
    );
    await scope.register(swaggerUi, {
      routePrefix: '/docs',
      baseDir: join(config.folder, 'swagger-ui'),
      logo: { type: 'image/svg+xml', content: '<svg xmlns="http://www.w3.org/2000/svg"/>' },
      uiConfig: { layout: 'BaseLayout', validatorUrl: null },
      theme: { title: 'Arbitro API' },
      // The page reads this copy at docs/json, so ".." is the API, under any prefix.
      transformSpecification: (document) => ({ ...document, servers: [{ url: '..' }] }),
    });
  });
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
