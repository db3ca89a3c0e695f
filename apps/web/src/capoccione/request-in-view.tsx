import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { WAITING_FOR_SERVER, StatusBanner } from '../notice.js';
import type { RequestRunner } from '../use-request.js';

interface Props {
  request: RequestRunner;
  /** Shown while the request has no failure of its own. */
  refusal?: string;
}

/** These screens are long, so a failure comes into view wherever its button was. */
export function RequestInView({ request, refusal }: Props): VNode {
  const notice = useRef<HTMLParagraphElement>(null);
  const text = request.error || refusal;
  useLayoutEffect(() => {
    if (text) notice.current!.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return (
    <>
      <p role="alert" class="notice" ref={notice}>
        {text}
      </p>
      <StatusBanner text={request.isBusy && WAITING_FOR_SERVER} />
    </>
  );
}
