import type { VNode } from 'preact';

interface Props {
  name: string;
  isOptional?: boolean;
  onInput(name: string): void;
}

export function NameField({ name, isOptional, onInput }: Props): VNode {
  return (
    <label class="field">
      Your name, in one word
      <input
        required={!isOptional}
        placeholder={isOptional ? 'Player' : undefined}
        autocomplete="nickname"
        maxLength={80}
        value={name}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
