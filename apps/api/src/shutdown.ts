import type { Server } from 'node:http';

const GRACE_MS = 20_000;

/**
 * Gives the way to drop a server's connections once the requests under way are answered.
 * Node would otherwise wait for each client to hang up, and a browser takes its time.
 */
export function drainer(server: Server): () => void {
  let underWay = 0;
  let isDraining = false;
  const dropIfIdle = (): void => {
    if (isDraining && underWay === 0) server.closeAllConnections();
  };
  server.on('request', (_, response) => {
    underWay++;
    response.on('close', () => {
      underWay--;
      dropIfIdle();
    });
  });
  return () => {
    isDraining = true;
    dropIfIdle();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
  };
}
