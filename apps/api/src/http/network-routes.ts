import { inject, injectable } from 'inversify';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Type } from 'typebox';
import type { Config } from '../config.js';
import { Api } from '../identifiers.js';
import type { App, Routes } from './app.js';
import { named } from './named-schemas.js';
import { addressesOf, isFromHere } from './network.js';
import { problems } from './problem-schema.js';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

const Network = named(
  'Network',
  Type.Object(
    { urls: Type.Array(Type.String({ examples: ['http://192.168.1.20:3000/'] })) },
    { description: 'The likeliest first. Empty for a client elsewhere, or behind a proxy' },
  ),
);

/** Lets a page on localhost make a link that works for friends. */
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
          response: { 200: Network, ...problems() },
        },
      },
      ({ raw }, reply) => {
        reply.header('cache-control', 'no-store');
        // Null while the server stops.
        const bound = app.server.address() as AddressInfo | null;
        if (!bound || !EVERY_INTERFACE.includes(bound.address)) return { urls: [] };
        if (this.config.trustProxy || !isFromHere(raw)) return { urls: [] };
        return {
          urls: addressesOf(networkInterfaces()).map((ip) => `http://${ip}:${bound.port}/`),
        };
      },
    );
  }
}
