import type { VNode } from 'preact';
import { usableName } from './player-name.js';

interface Props {
  name: string;
  isOptional?: boolean;
  onInput(name: string): void;
}

/** If the typed name cannot be used as it is, the field shows the name that will be used. */
export function NameField({ name, isOptional, onInput }: Props): VNode {
  const offeredName = usableName(name);
  const isChanged = offeredName !== '' && offeredName !== name.trim();
  return (
    <div>
      <label class="field">
        Your name
        <input
          required={!isOptional}
          placeholder={isOptional ? 'Player' : undefined}
          autocomplete="nickname"
          maxLength={80}
          value={name}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <small class="name-offer" aria-live="polite">
        {isChanged && (
          <>
            A name is one short word, so you will play as <bdi>{offeredName}</bdi>.
          </>
        )}
      </small>
    </div>
  );
}
