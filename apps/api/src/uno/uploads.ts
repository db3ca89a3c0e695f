import type { FastifyReply, FastifyRequest } from 'fastify';
import { busy, malformed, tooLarge } from '../http/problems.js';

/** What a request costs besides its log, while the transcript is being written. */
const OVERHEAD_BYTES = 1 << 18;

/** Reads logs into memory, and bounds the bytes that all requests hold at once. */
export class Uploads {
  private held = 0;

  constructor(private readonly capacity: number) {}

  /** The request's body, which counts until its answer is sent or its client has gone. */
  read({ raw, headers, routeOptions }: FastifyRequest, reply: FastifyReply): Promise<Uint8Array> {
    const { bodyLimit } = routeOptions;
    if (Number(headers['content-length']) > bodyLimit) return Promise.reject(tooLarge(bodyLimit));

    // Bytes count as they come: a length that is only announced must not keep others out.
    const chunks: Buffer[] = [];
    let length = 0;
    let charged = 0;
    const charge = (bytes: number): void => {
      this.held += bytes - charged;
      charged = bytes;
    };
    reply.raw.once('close', () => charge(0));

    return new Promise((resolve, reject) => {
      // The rest is read and dropped, since a client that cannot send may never see the answer.
      const refuse = (problem: Error): void => {
        raw.off('data', keep).off('end', finish);
        chunks.length = 0;
        charge(0);
        reject(problem);
      };
      const keep = (chunk: Buffer): void => {
        chunks.push(chunk);
        length += chunk.length;
        charge(length + OVERHEAD_BYTES);
        if (length > bodyLimit) refuse(tooLarge(bodyLimit));
        else if (this.held > this.capacity) refuse(busy('too many logs are under way'));
      };
      const finish = (): void => resolve(Buffer.concat(chunks.splice(0)));
      raw.on('data', keep).once('end', finish);
      raw.once('error', () => refuse(malformed('the body was cut short')));
    });
  }
}
