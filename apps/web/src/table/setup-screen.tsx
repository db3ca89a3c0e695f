import { DECK_RULES } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ErrorNotice, RequestStatus } from '../notice.js';
import { goTo } from '../route.js';
import { RulePicker } from '../rule-picker.js';
import { Switch } from '../switch.js';
import { useIsMounted } from '../use-is-mounted.js';
import { useRequest } from '../use-request.js';
import { BOT_LEVEL_OPTIONS } from './bot-levels.js';
import { HowToPlayUno } from './how-to-play-uno.js';
import { NameField } from './name-field.js';
import { NumberField } from './number-field.js';
import { storedPlayerName } from './player-name.js';
import { SegmentedControl } from './segmented-control.js';
import { CLOCK_OPTIONS, GOAL_OPTIONS, OPPONENT_OPTIONS, PACE_OPTIONS } from './setup-form.js';
import { initialSetupForm, newTableOf, type SetupForm } from './setup-form.js';
import { startMatchWithBots } from './start-match.js';
import { createTable } from './tables-api.js';
import { useCustomRules } from './use-custom-rules.js';
import { YourTables } from './your-tables.js';

const MAX_BOTS = 9;

interface FieldsProps {
  form: SetupForm;
  onChange(change: Partial<SetupForm>): void;
}

function BotFields({ form, onChange }: FieldsProps): VNode {
  return (
    <>
      <NumberField
        label="How many bots"
        value={form.botCount}
        max={MAX_BOTS}
        onInput={(botCount) => onChange({ botCount })}
      />
      <SegmentedControl
        legend="The bots' level"
        options={BOT_LEVEL_OPTIONS}
        value={form.botLevel}
        onPick={(botLevel) => onChange({ botLevel })}
      />
    </>
  );
}

function FriendFields({ form, onChange }: FieldsProps): VNode {
  return (
    <>
      <p class="muted">You get a link for your friends, and can fill other seats with bots.</p>
      <Switch
        title="Latecomers"
        text="Anyone with the link may join at the next round."
        checked={form.latecomers}
        onChange={(latecomers) => onChange({ latecomers })}
      />
    </>
  );
}

function RuleFields({ form, onChange }: FieldsProps): VNode {
  const { customRules, hasFailed } = useCustomRules({ isNeeded: true });
  return (
    <details>
      <summary>Rules and pace</summary>
      <div>
        <SegmentedControl
          legend="The bots' pace"
          options={PACE_OPTIONS}
          value={form.paceMs}
          onPick={(paceMs) => onChange({ paceMs })}
        />
        <RulePicker
          isForPlayers
          rules={form.rules}
          alwaysOn={DECK_RULES}
          customRules={customRules}
          onChange={(rules) => onChange({ rules })}
        />
        {hasFailed && (
          <ErrorNotice text="The server did not list its own rules. Reload to try again." />
        )}
        <Switch
          title="Challenges"
          text="A +4 may be challenged as a bluff."
          checked={form.challenges}
          onChange={(challenges) => onChange({ challenges })}
        />
        <Switch
          title="Calls"
          text="Call UNO at your last card, or be caught."
          checked={form.calls}
          onChange={(calls) => onChange({ calls })}
        />
      </div>
    </details>
  );
}

/** The form that opens a table for Uno. */
export function SetupScreen(): VNode {
  const [form, setForm] = useState(initialSetupForm);
  const request = useRequest();
  const isMounted = useIsMounted();
  const isAgainstBots = form.opponents === 'bots';
  const updateForm = (change: Partial<SetupForm>): void =>
    setForm((current) => ({ ...current, ...change }));

  async function startMatch(): Promise<void> {
    const table = newTableOf(form);
    const { id } = isAgainstBots
      ? await startMatchWithBots({ ...table, bots: Number(form.botCount) })
      : await createTable(table);
    if (table.name) storedPlayerName.set(table.name);
    if (isMounted()) goTo({ screen: 'table', id });
  }
  function onSubmit(event: Event): void {
    event.preventDefault();
    void request.run(startMatch);
  }

  return (
    <div class="uno-screen">
      <YourTables limit={5} />
      <form class="panel" onSubmit={onSubmit}>
        <h1>Play Uno</h1>
        <NameField
          name={form.name}
          isOptional={isAgainstBots}
          onInput={(name) => updateForm({ name })}
        />
        <SegmentedControl
          legend="Play with"
          options={OPPONENT_OPTIONS}
          value={form.opponents}
          onPick={(opponents) => updateForm({ opponents })}
        />
        {isAgainstBots ? (
          <BotFields form={form} onChange={updateForm} />
        ) : (
          <FriendFields form={form} onChange={updateForm} />
        )}
        <SegmentedControl
          legend="Points to win"
          options={GOAL_OPTIONS}
          value={form.goal}
          onPick={(goal) => updateForm({ goal })}
        />
        {form.goal === 'custom' && (
          <NumberField
            label="How many points"
            value={form.customPoints}
            onInput={(customPoints) => updateForm({ customPoints })}
          />
        )}
        <SegmentedControl
          legend="Time for a move"
          options={CLOCK_OPTIONS}
          value={form.secondsPerMove}
          onPick={(secondsPerMove) => updateForm({ secondsPerMove })}
        />
        <RuleFields form={form} onChange={updateForm} />
        <RequestStatus request={request} />
        <button class="primary wide">{isAgainstBots ? 'Play against bots' : 'Open a table'}</button>
        <HowToPlayUno options={form} />
      </form>
    </div>
  );
}
