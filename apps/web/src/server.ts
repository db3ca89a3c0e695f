import { sentence } from './words.js';

const TIMEOUT_MS = 15_000;

/** Its message is for the player. It has a code if the server answered. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

export async function refusalOf(response: Response): Promise<ApiError> {
  const { detail, code } = (await response.json()) as { detail: string; code: string };
  return new ApiError(sentence(detail), code);
}

/** A GET, or with a body a POST. The path is relative, so that the page works under a prefix. */
export async function call<T>(
  path: string,
  body?: object,
  headers?: Record<string, string>,
): Promise<T> {
  const post = body && {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  };
  try {
    const response = await fetch(path, {
      headers,
      ...post,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw await refusalOf(response);
    const isText = response.headers.get('content-type')?.startsWith('text/plain');
    return (await (isText ? response.text() : response.json())) as T;
  } catch (error) {
    throw error instanceof ApiError
      ? error
      : new ApiError('The server did not answer. Nothing is lost: try again.');
  }
}

// crypto.randomUUID is missing over plain HTTP, which is how friends on a home network arrive.
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
