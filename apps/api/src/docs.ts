import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { join } from 'node:path';
import type { App } from './app.js';
import type { Config } from './config.js';

/** /openapi.json, made from the routes' own schemas, and /docs, which shows it from local files. */
export async function addDocs(app: App, config: Config): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Arbitro',
        description: 'Play Capoccione, and referee Uno logs. Errors are RFC 9457 problem details.',
        version: config.version,
        license: { name: 'MIT', identifier: 'MIT' },
      },
    },
  });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    baseDir: join(config.folder, 'swagger-ui'),
    logo: { type: 'image/svg+xml', content: '<svg xmlns="http://www.w3.org/2000/svg"/>' },
    uiConfig: { layout: 'BaseLayout', validatorUrl: null },
    theme: { title: 'Arbitro API' },
  });
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
