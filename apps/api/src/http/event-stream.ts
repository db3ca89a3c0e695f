import type { FastifyReply } from 'fastify';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';

/** Server-sent events, of which only the latest matters: a slow reader misses those between. */
export class EventStream {
  private readonly response: ServerResponse;
  private waiting: string | undefined;

  constructor(reply: FastifyReply, heartbeatMs: number) {
    const response = (this.response = reply.hijack().raw);
    response.writeHead(200, {
      ...(reply.getHeaders() as OutgoingHttpHeaders),
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      // Or nginx would hold the events back.
      'x-accel-buffering': 'no',
    });
    const heartbeat = setInterval(
      () => response.writableNeedDrain || this.write(':\n\n'),
      heartbeatMs,
    );
    response.on('close', () => clearInterval(heartbeat));
    response.on('drain', () => this.waiting && this.write(this.waiting));
  }

  send(id: number, data: object): void {
    this.write(`id: ${id}\ndata: ${JSON.stringify(data)}\n\n`);
  }

  end(): void {
    if (this.response.writableLength > 0) this.response.destroy();
    else this.response.end();
  }

  private write(text: string): void {
    const { response } = this;
    this.waiting = response.writableNeedDrain ? text : undefined;
    if (!this.waiting && !response.writableEnded) response.write(text);
  }
}
