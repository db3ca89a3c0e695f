import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';

export type Logger = FastifyBaseLogger;

/** Fastify, with each route's types drawn from its schemas. */
export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  Logger,
  TypeBoxTypeProvider
>;

/** A group of routes. Its hooks and parsers apply to it alone. */
export interface Routes {
  /** Schemas with an `$id`, made at start-up, to which any group may refer. */
  readonly schemas?: readonly object[];
  register(app: App): void | Promise<void>;
  /** Ends the answers that would never end by themselves, when the server stops. */
  interrupt?(): void;
}
