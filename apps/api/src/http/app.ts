import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';

export type Logger = FastifyBaseLogger;

/** A Fastify instance that infers the types of each route from the route's schemas. */
export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  Logger,
  TypeBoxTypeProvider
>;

/** A group of routes. The hooks and parsers that it adds apply only to its own routes. */
export interface Routes {
  /**
   * Schemas that can only be made at start-up. Each has an `$id`, by which any group can refer to
   * it.
   */
  readonly schemas?: readonly object[];
  register(app: App): void | Promise<void>;
  /** Called when the server stops, to end the responses that would never end by themselves. */
  endStreams?(): void;
}
