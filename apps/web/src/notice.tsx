// These elements stay in the page while they are empty, so that screen readers announce a change.
import type { VNode } from 'preact';
import { useHasLasted } from './use-has-lasted.js';
import type { RequestRunner } from './use-request.js';

const BANNER_DELAY_MS = 400;

export const WAITING_FOR_SERVER = 'Waiting for the server…';

/** Tells the user that something went wrong. It is invisible while the text is empty. */
export function ErrorNotice({ text }: { text: string }): VNode {
  return (
    <p role="alert" class="error-notice">
      {text}
    </p>
  );
}

/**
 * Says what the page is waiting for, once the wait is long enough to notice. The banner floats
 * above the page, so nothing moves when it appears.
 */
export function StatusBanner({ text }: { text: string }): VNode {
  const isShown = useHasLasted(text !== '', BANNER_DELAY_MS);
  return (
    <p role="status" class="status-banner">
      {isShown && text}
    </p>
  );
}

/** Shows that a request is slow, or why it failed. */
export function RequestStatus({ request }: { request: RequestRunner }): VNode {
  return (
    <>
      <ErrorNotice text={request.error} />
      <StatusBanner text={request.isBusy ? WAITING_FOR_SERVER : ''} />
    </>
  );
}
