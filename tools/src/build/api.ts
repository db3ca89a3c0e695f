// Bundles the server and its worker. Only the native SQLite driver stays outside.
import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { bundle } from './bundle.js';

await bundle('dist/api', {
  entryPoints: ['apps/api/src/bin/arbitro-server.ts', 'apps/api/src/bin/worker.ts'],
  // The server loads the module of --rules-from with import(), so that call must stay as it is.
  supported: { 'dynamic-import': true },
  external: ['better-sqlite3', 'pg-native'],
});

const swaggerUi = createRequire(resolve('apps/api/package.json')).resolve('@fastify/swagger-ui');
cpSync(join(swaggerUi, '../static'), 'dist/api/swagger-ui', { recursive: true });
