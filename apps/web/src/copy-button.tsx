import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  children: ComponentChildren;
}

/** A button that copies the text of a field to the clipboard. */
export function CopyButton({ field, children }: Props): VNode {
  const [status, setStatus] = useState('');

  async function copy(): Promise<void> {
    field.current!.select();
    try {
      await navigator.clipboard.writeText(field.current!.value);
      setStatus('Copied.');
    } catch {
      // Browsers do not offer `navigator.clipboard` over plain HTTP, but the older command works.
      setStatus(document.execCommand('copy') ? 'Copied.' : 'It is selected: copy it from there.');
    }
  }

  return (
    <>
      <button type="button" onClick={copy}>
        {children}
      </button>
      <p role="status" class="muted copy-status">
        {status}
      </p>
    </>
  );
}
