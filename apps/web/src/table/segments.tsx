import type { VNode } from 'preact';

interface Props<T> {
  legend: string;
  choices: readonly (readonly [value: T, title: string])[];
  value: T;
  onPick(value: T): void;
}

/** A few short radio buttons, side by side. */
export function Segments<T>({ legend, choices, value, onPick }: Props<T>): VNode {
  return (
    <fieldset class="segments">
      <legend>{legend}</legend>
      {choices.map(([each, title]) => (
        <label>
          <input
            type="radio"
            name={legend}
            checked={each === value}
            onChange={() => onPick(each)}
          />
          {title}
        </label>
      ))}
    </fieldset>
  );
}
