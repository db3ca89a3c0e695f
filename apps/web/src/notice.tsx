import type { VNode } from 'preact';
import { useAfter } from './use-after.js';
import type { Request } from './use-request.js';

const NOTICEABLE_MS = 400;

export const BUSY = 'Waiting for the server…';

/** Something went wrong. The element is always there, so that screen readers hear it change. */
export function Notice({ text }: { text: string }): VNode {
  return (
    <p role="alert" class="notice">
      {text}
    </p>
  );
}

/** Says what the page waits for, once that takes long enough to notice. It moves nothing else. */
export function Waiting({ text }: { text: string | false }): VNode {
  const isLong = useAfter(text ? NOTICEABLE_MS : undefined);
  return (
    <p role="status" class="waiting">
      {isLong && text}
    </p>
  );
}

export function RequestState({ request }: { request: Request }): VNode {
  return (
    <>
      <Notice text={request.error} />
      <Waiting text={request.isBusy && BUSY} />
    </>
  );
}
