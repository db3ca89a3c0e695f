import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { createServer, isIPv6, type AddressInfo, type Server } from 'node:net';
import type { Config } from '../config.js';
import type { App } from './app.js';

const GRACE_MS = 20_000;

const FAILURES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is already in use; choose another with --port',
  EACCES: 'permission denied; choose a port above 1023 with --port',
  EADDRNOTAVAIL: 'this machine has no such address; check --host',
  ENOTFOUND: 'there is no such host; check --host',
};

/** Opens and closes an app's sockets. */
export class Listener {
  private readonly others: Server[] = [];
  private underWay = 0;
  private onIdle: (() => void) | undefined;

  constructor(private readonly app: App) {
    app.server.on('request', (_, response) => {
      this.underWay++;
      response.on('close', () => --this.underWay === 0 && this.onIdle?.());
    });
  }

  /** Starts listening, and gives the URL. */
  async open({ host, port }: Pick<Config, 'host' | 'port'>): Promise<string> {
    const name = isIPv6(host) ? `[${host}]` : host;
    try {
      const found = host === 'localhost' ? await lookup(host, { all: true }) : [{ address: host }];
      const [first, ...rest] = new Set(found.map(({ address }) => address));
      await this.app.listen({ host: first, port });
      const taken = (this.app.server.address() as AddressInfo).port;
      for (const address of rest) await this.alsoOn(address, taken);
      return `http://${name}:${taken}`;
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      const cause = FAILURES[code] ?? message;
      throw new Error(`cannot listen on ${name}:${port}: ${cause}`, { cause: error });
    }
  }

  /**
   * Takes no new connection, and drops the rest once the requests under way are answered.
   * Node would otherwise wait for each client to hang up, and a browser takes its time.
   */
  async drain(): Promise<void> {
    for (const server of [this.app.server, ...this.others]) server.close();
    await new Promise<void>((resolve) => {
      this.onIdle = resolve;
      if (this.underWay === 0) resolve();
      setTimeout(resolve, GRACE_MS).unref();
    });
    this.app.server.closeAllConnections();
  }

  /** Fastify would start a second HTTP server, and close it without waiting. This feeds the one. */
  private async alsoOn(address: string, port: number): Promise<void> {
    const { server } = this.app;
    const other = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
      server.emit('connection', socket),
    );
    other.maxConnections = server.maxConnections;
    // A machine may name ::1 and have no IPv6.
    await once(other.listen(port, address), 'listening').then(
      () => this.others.push(other),
      Boolean,
    );
  }
}
