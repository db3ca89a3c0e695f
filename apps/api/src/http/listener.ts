import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { createServer, isIPv6, type AddressInfo, type Server } from 'node:net';
import type { Config } from '../config.js';
import type { App } from './app.js';

/** How long the requests in progress may take to finish when the server stops. */
const GRACE_PERIOD_MS = 20_000;

const LISTEN_ERRORS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is already in use; choose another with --port',
  EACCES: 'permission denied; choose a port above 1023 with --port',
  EADDRNOTAVAIL: 'this machine has no such address; check --host',
  ENOTFOUND: 'there is no such host; check --host',
};

/** `localhost` usually has two addresses, one for IPv4 and one for IPv6, and we listen on both. */
async function resolveHost(host: string): Promise<string[]> {
  if (host !== 'localhost') return [host];
  const results = await lookup(host, { all: true });
  return [...new Set(results.map(({ address }) => address))];
}

/** Opens the app's listening sockets, and closes them gracefully. */
export class Listener {
  private readonly extraServers: Server[] = [];
  private requestsInProgress = 0;
  private onIdle: (() => void) | undefined;

  constructor(private readonly app: App) {
    app.server.on('request', (_request, response) => {
      this.requestsInProgress += 1;
      response.on('close', () => {
        this.requestsInProgress -= 1;
        if (this.requestsInProgress === 0) this.onIdle?.();
      });
    });
  }

  /** Starts listening, and returns the server's URL. */
  async open({ host, port }: Pick<Config, 'host' | 'port'>): Promise<string> {
    const hostInUrl = isIPv6(host) ? `[${host}]` : host;
    try {
      const [firstAddress, ...otherAddresses] = await resolveHost(host);
      await this.app.listen({ host: firstAddress, port });
      const boundPort = (this.app.server.address() as AddressInfo).port;
      for (const address of otherAddresses) await this.listenAlsoOn(address, boundPort);
      return `http://${hostInUrl}:${boundPort}`;
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      const reason = LISTEN_ERRORS[code] ?? message;
      throw new Error(`cannot listen on ${hostInUrl}:${port}: ${reason}`, { cause: error });
    }
  }

  /**
   * Stops accepting connections, waits for the requests in progress, and then closes every
   * connection. On its own, Node would wait for each client to disconnect, and a browser can take a
   * long time.
   */
  async drain(): Promise<void> {
    for (const server of [this.app.server, ...this.extraServers]) server.close();
    await new Promise<void>((resolve) => {
      this.onIdle = resolve;
      if (this.requestsInProgress === 0) resolve();
      setTimeout(resolve, GRACE_PERIOD_MS).unref();
    });
    this.app.server.closeAllConnections();
  }

  /**
   * Passes the connections on a second address to the one HTTP server. Fastify would start a second
   * HTTP server for that address, and would later close it without waiting for its requests.
   */
  private async listenAlsoOn(address: string, port: number): Promise<void> {
    const httpServer = this.app.server;
    const extraServer = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
      httpServer.emit('connection', socket),
    );
    extraServer.maxConnections = httpServer.maxConnections;
    extraServer.listen(port, address);
    try {
      await once(extraServer, 'listening');
      this.extraServers.push(extraServer);
    } catch {
      // A machine may list ::1 for localhost although it has no IPv6. The first address is enough.
    }
  }
}
