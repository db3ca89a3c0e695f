import type { VNode } from 'preact';

/** Something went wrong. The element is always there, so that screen readers hear it change. */
export function Notice({ text }: { text: string }): VNode {
  return (
    <p role="alert" class="notice">
      {text}
    </p>
  );
}
