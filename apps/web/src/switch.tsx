import type { VNode } from 'preact';

interface Props {
  title: string;
  text?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ title, text, checked, onChange }: Props): VNode {
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={checked} onChange={() => onChange(!checked)} />
      <span>
        <strong>{title}</strong> {text && <small>{text}</small>}
      </span>
    </label>
  );
}
