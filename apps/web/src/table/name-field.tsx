import type { VNode } from 'preact';

export function NameField({ name, onInput }: { name: string; onInput(name: string): void }): VNode {
  return (
    <label class="field">
      Your name, in one word
      <input
        required
        autocomplete="nickname"
        maxLength={80}
        value={name}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
