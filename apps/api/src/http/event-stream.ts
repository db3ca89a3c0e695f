import type { FastifyReply } from 'fastify';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';

/** An empty comment. Clients ignore it, but it keeps proxies from closing an idle connection. */
const HEARTBEAT = ':\n\n';

/**
 * A response of server-sent events, in which each event replaces the one before. If the client
 * reads too slowly, only the latest event is kept for it, so the memory that it uses is bounded.
 */
export class EventStream {
  private readonly response: ServerResponse;
  /** The latest event, while the client is not ready for more. */
  private pendingEvent: string | undefined;

  constructor(reply: FastifyReply, heartbeatMs: number) {
    // After `hijack`, Fastify leaves the response to us, including the headers that its hooks have
    // set.
    this.response = reply.hijack().raw;
    this.response.writeHead(200, {
      ...(reply.getHeaders() as OutgoingHttpHeaders),
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      // Without this header, nginx would buffer the events.
      'x-accel-buffering': 'no',
    });
    const heartbeat = setInterval(() => {
      if (!this.response.writableNeedDrain) this.write(HEARTBEAT);
    }, heartbeatMs);
    this.response.on('close', () => clearInterval(heartbeat));
    this.response.on('drain', () => {
      if (this.pendingEvent) this.write(this.pendingEvent);
    });
  }

  send(id: number, data: object): void {
    this.write(`id: ${id}\ndata: ${JSON.stringify(data)}\n\n`);
  }

  end(): void {
    // A normal end waits until the client has read everything, and a stalled client never does.
    if (this.response.writableLength > 0) this.response.destroy();
    else this.response.end();
  }

  private write(text: string): void {
    if (this.response.writableNeedDrain) {
      this.pendingEvent = text;
      return;
    }
    this.pendingEvent = undefined;
    if (!this.response.writableEnded) this.response.write(text);
  }
}
