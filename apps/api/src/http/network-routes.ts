import { inject, injectable } from 'inversify';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Type } from 'typebox';
import type { Config } from '../config.js';
import { Api } from '../identifiers.js';
import type { App, Routes } from './app.js';
import { named } from './named-schemas.js';
import { addressesOf, isDirectLocalRequest } from './network.js';
import { errorResponses } from './problem-schema.js';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

const Network = named(
  'Network',
  Type.Object(
    { urls: Type.Array(Type.String({ examples: ['http://192.168.1.20:3000/'] })) },
    { description: 'The likeliest first. Empty for a client elsewhere, or behind a proxy' },
  ),
);

/**
 * Lets a page that was opened on localhost make a link that also works for others on the network.
 */
@injectable()
export class NetworkRoutes implements Routes {
  constructor(@inject(Api.Config) private readonly config: Config) {}

  register(app: App): void {
    app.get(
      '/v1/network',
      {
        schema: {
          tags: ['Health'],
          operationId: 'getNetwork',
          summary: 'Where do others on the network reach this server?',
          response: { 200: Network, ...errorResponses() },
        },
      },
      ({ raw }, reply) => {
        reply.header('cache-control', 'no-store');
        return { urls: this.urlsFor(raw, app) };
      },
    );
  }

  private urlsFor(request: IncomingMessage, app: App): string[] {
    // The address is null while the server is stopping.
    const bound = app.server.address() as AddressInfo | null;
    const isOpenToNetwork = bound !== null && EVERY_INTERFACE.includes(bound.address);
    const maySeeAddresses = !this.config.trustProxy && isDirectLocalRequest(request);
    if (!isOpenToNetwork || !maySeeAddresses) return [];
    return addressesOf(networkInterfaces()).map((ip) => `http://${ip}:${bound.port}/`);
  }
}
