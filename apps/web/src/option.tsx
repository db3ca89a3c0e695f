import type { VNode } from 'preact';

interface Props {
  group: string;
  title: string;
  text: string;
  checked: boolean;
  onPick(): void;
}

/** A radio button drawn as a card. */
export function Option({ group, title, text, checked, onPick }: Props): VNode {
  return (
    <label class="option">
      <input type="radio" name={group} checked={checked} onChange={onPick} />
      <strong>{title}</strong>
      <small>{text}</small>
    </label>
  );
}
