// Requests to the API. Paths are relative, so that the page also works under a path prefix.
import { asSentence } from './text.js';

const TIMEOUT_MS = 15_000;

export type HttpHeaders = Record<string, string>;

/** A failed request. The message is for the user. There is a code only if the server answered. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code?: string,
    /** The line at which the server could not read a log. */
    readonly line?: number,
  ) {
    super(message);
  }
}

export async function readApiError(response: Response): Promise<ApiError> {
  const problem = (await response.json()) as { detail: string; code: string; line?: number };
  return new ApiError(asSentence(problem.detail), problem.code, problem.line);
}

async function fetchBody<T>(path: string, init: RequestInit): Promise<T> {
  try {
    const response = await fetch(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw await readApiError(response);
    const isText = response.headers.get('content-type')?.startsWith('text/plain');
    return (await (isText ? response.text() : response.json())) as T;
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError('The server did not answer. Nothing is lost: try again.');
  }
}

export function httpGet<T>(path: string, headers?: HttpHeaders): Promise<T> {
  return fetchBody(path, { headers });
}

export function httpPost<T>(path: string, body: object, headers?: HttpHeaders): Promise<T> {
  return fetchBody(path, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  });
}

export function httpPostText<T>(path: string, text: string): Promise<T> {
  return fetchBody(path, { method: 'POST', body: text });
}
