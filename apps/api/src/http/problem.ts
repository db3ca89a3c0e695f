import { STATUS_CODES } from 'node:http';

export const PROBLEM_CONTENT_TYPE = 'application/problem+json';

/**
 * An error response in the format of RFC 9457, "problem details", with a stable code. Routes throw
 * it.
 */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    private readonly extraFields: { readonly line?: number; readonly rule?: string } = {},
  ) {
    super(detail);
  }

  toJSON(): object {
    const { status, code, message: detail, extraFields } = this;
    const title = STATUS_CODES[status];
    return { type: 'about:blank', title, status, code, detail, ...extraFields };
  }
}

export const malformedRequest = (detail: string): Problem =>
  new Problem(400, 'malformed-request', detail);

export const bodyTooLarge = (maxBytes: number): Problem =>
  new Problem(413, 'body-too-large', `the body may hold at most ${maxBytes} bytes`);

export const serverBusy = (cause: string): Problem =>
  new Problem(503, 'busy', `${cause}; try again shortly`);
