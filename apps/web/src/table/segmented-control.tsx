import type { VNode } from 'preact';

export interface LabelledOption<T> {
  readonly value: T;
  readonly label: string;
}

interface Props<T> {
  legend: string;
  options: readonly LabelledOption<T>[];
  value: T;
  onPick(value: T): void;
}

/** A row of radio buttons with short labels. */
export function SegmentedControl<T>({ legend, options, value, onPick }: Props<T>): VNode {
  return (
    <fieldset class="segmented-control">
      <legend>{legend}</legend>
      {options.map((option) => (
        <label>
          <input
            type="radio"
            name={legend}
            checked={option.value === value}
            onChange={() => onPick(option.value)}
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
