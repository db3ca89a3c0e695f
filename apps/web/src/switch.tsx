import type { VNode } from 'preact';

interface Props {
  title: string;
  text?: string;
  checked: boolean;
  onFlip(checked: boolean): void;
}

export function Switch({ title, text, checked, onFlip }: Props): VNode {
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={checked} onChange={() => onFlip(!checked)} />
      <span>
        <strong>{title}</strong> {text && <small>{text}</small>}
      </span>
    </label>
  );
}
