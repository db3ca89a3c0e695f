import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { WAITING_FOR_SERVER, StatusBanner } from '../notice.js';
import type { RequestRunner } from '../use-request.js';

interface Props {
  request: RequestRunner;
  /** This message is shown while the request itself has no error. */
  refusal?: string;
}

/** Like `RequestStatus`, but it scrolls to an error, because Capoccione's screens are long. */
export function RequestStatusInView({ request, refusal }: Props): VNode {
  const notice = useRef<HTMLParagraphElement>(null);
  const text = request.error || refusal;
  useLayoutEffect(() => {
    if (text) notice.current!.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return (
    <>
      <p role="alert" class="error-notice" ref={notice}>
        {text}
      </p>
      <StatusBanner text={request.isBusy ? WAITING_FOR_SERVER : ''} />
    </>
  );
}
