import type { VNode } from 'preact';

interface Props {
  label: string;
  value: string;
  max?: number;
  onInput(value: string): void;
}

/** A required field for a whole number of at least 1. */
export function NumberField({ label, value, max, onInput }: Props): VNode {
  return (
    <label class="field inline">
      {label}
      <input
        type="number"
        inputMode="numeric"
        required
        min={1}
        max={max}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
