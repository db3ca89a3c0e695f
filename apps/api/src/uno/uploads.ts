import type { FastifyReply, FastifyRequest } from 'fastify';
import { bodyTooLarge, malformedRequest, serverBusy, type Problem } from '../http/problem.js';

/** The memory that a request uses besides its log, while its transcript is being written. */
const OVERHEAD_BYTES = 256 * 1024;

/** Reads uploaded logs into memory, and limits the memory that all of them use together. */
export class Uploads {
  private totalBytes = 0;

  constructor(private readonly maxTotalBytes: number) {}

  /**
   * Reads a request's body. It counts towards the total until the response ends or the client
   * leaves.
   */
  read(request: FastifyRequest, reply: FastifyReply): Promise<Uint8Array> {
    const { bodyLimit } = request.routeOptions;
    if (Number(request.headers['content-length']) > bodyLimit)
      return Promise.reject(bodyTooLarge(bodyLimit));

    // Bytes count only as they arrive. Otherwise a client could keep others out by announcing a
    // large body and never sending it.
    let reservedBytes = 0;
    const setReservation = (bytes: number): void => {
      this.totalBytes += bytes - reservedBytes;
      reservedBytes = bytes;
    };
    reply.raw.once('close', () => setReservation(0));

    return new Promise((resolve, reject) => {
      const body = request.raw;
      const chunks: Buffer[] = [];
      let length = 0;
      const onData = (chunk: Buffer): void => {
        chunks.push(chunk);
        length += chunk.length;
        setReservation(length + OVERHEAD_BYTES);
        if (length > bodyLimit) refuse(bodyTooLarge(bodyLimit));
        else if (this.totalBytes > this.maxTotalBytes)
          refuse(serverBusy('too many logs are being checked at once'));
      };
      // `splice` empties the list, so that the log is not kept in memory twice.
      const onEnd = (): void => resolve(Buffer.concat(chunks.splice(0)));
      const refuse = (problem: Problem): void => {
        // The stream stays open, so the rest of the body is read and thrown away. A client that
        // cannot finish sending may never read our response.
        body.off('data', onData).off('end', onEnd);
        chunks.length = 0;
        setReservation(0);
        reject(problem);
      };
      body.on('data', onData).once('end', onEnd);
      body.once('error', () => refuse(malformedRequest('the body was cut short')));
    });
  }
}
