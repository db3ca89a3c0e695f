import { BOARDS, type BoardName } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { ErrorNotice } from '../../notice.js';
import { RadioCard } from '../../radio-card.js';
import { Switch } from '../../switch.js';
import { asSentence } from '../../text.js';
import { parseForm, type BoardForm } from './board-form.js';
import { BOARD_TITLES, describeBoard } from './board-titles.js';

const PEG_COUNTS = ['2', '3', '4', '5', '6'];

interface Props {
  form: BoardForm;
  onChange(form: BoardForm): void;
}

function OwnBoardFields({ form, onChange }: Props): VNode {
  const board = parseForm(form);
  return (
    <div class="own-board">
      <label class="field">
        Pegs
        <select
          value={form.pegs}
          onChange={({ currentTarget }) => onChange({ ...form, pegs: currentTarget.value })}
        >
          {PEG_COUNTS.map((count) => (
            <option>{count}</option>
          ))}
        </select>
      </label>
      <label class="field">
        Limit on bets
        <input
          type="text"
          inputMode="numeric"
          placeholder="None"
          maxLength={4}
          value={form.bets}
          onInput={({ currentTarget }) => onChange({ ...form, bets: currentTarget.value })}
        />
      </label>
      <label class="field">
        Colours
        <input
          type="text"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          aria-describedby="colours-help"
          value={form.colours}
          onInput={({ currentTarget }) => onChange({ ...form, colours: currentTarget.value })}
        />
      </label>
      <small id="colours-help">
        A number from 2 to 10, characters such as <code>012345</code>, or names such as{' '}
        <code>red, blue, pink</code>.
      </small>
      <Switch
        title="A colour may repeat"
        checked={form.repeats}
        onChange={(repeats) => onChange({ ...form, repeats })}
      />
      <ErrorNotice text={board.ok ? '' : asSentence(board.refusal.message)} />
    </div>
  );
}

/** Lets the user choose a named board, or make one. */
export function BoardPicker({ form, onChange }: Props): VNode {
  return (
    <>
      <fieldset class="board-picker">
        <legend>Board</legend>
        {(Object.keys(BOARDS) as BoardName[]).map((name) => (
          <RadioCard
            group="board"
            title={BOARD_TITLES[name]}
            text={describeBoard(BOARDS[name])}
            checked={form.choice === name}
            onPick={() => onChange({ ...form, choice: name })}
          />
        ))}
        <RadioCard
          group="board"
          title="Make your own"
          text="Up to 6 pegs and 10 colours"
          checked={form.choice === 'own'}
          onPick={() => onChange({ ...form, choice: 'own' })}
        />
      </fieldset>
      {form.choice === 'own' && <OwnBoardFields form={form} onChange={onChange} />}
    </>
  );
}
