import type { VNode } from 'preact';

interface Props {
  /** Of the radio cards that share a group, only one can be checked. */
  group: string;
  title: string;
  text: string;
  checked: boolean;
  onPick(): void;
}

/** A radio button that is drawn as a box with a title and a line of text. */
export function RadioCard({ group, title, text, checked, onPick }: Props): VNode {
  return (
    <label class="radio-card">
      <input type="radio" name={group} checked={checked} onChange={onPick} />
      <strong>{title}</strong>
      <small>{text}</small>
    </label>
  );
}
