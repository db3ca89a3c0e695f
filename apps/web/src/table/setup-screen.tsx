import { DECK_RULES, PRESETS } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ErrorNotice, RequestStatus } from '../notice.js';
import { goTo } from '../route.js';
import { RulePicker } from '../rule-picker.js';
import { Switch } from '../switch.js';
import { useRequest } from '../use-request.js';
import { openTable, playBots, type NewTable } from './api.js';
import { NameField } from './name-field.js';
import { playerName } from './seats.js';
import { Segments } from './segments.js';
import { HowToPlay, LEVEL_CHOICES, useOwnRules } from './terms.js';
import { YourTables } from './your-tables.js';

const COMPANY = [
  [false, 'Friends'],
  [true, 'Bots'],
] as const;

const GOALS = [
  ['round', 'One round'],
  [200, '200'],
  [500, '500'],
  ['other', 'Other'],
] as const;

const CLOCKS = [
  [undefined, 'No limit'],
  [15, '15 s'],
  [30, '30 s'],
  [60, '60 s'],
] as const;

const PACES = [
  [900, 'Brisk'],
  [1600, 'Steady'],
  [2500, 'Calm'],
] as const;

interface NumberProps {
  label: string;
  value: string;
  most?: number;
  onInput(value: string): void;
}

function NumberField({ label, value, most, onInput }: NumberProps): VNode {
  return (
    <label class="field beside">
      {label}
      <input
        type="number"
        inputMode="numeric"
        required
        min={1}
        max={most}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function SetupScreen(): VNode {
  const [form, setForm] = useState({
    name: playerName.get(),
    isAlone: false,
    bots: '3',
    level: 'house',
    goal: 500 as (typeof GOALS)[number][0],
    target: '300',
    clock: undefined as number | undefined,
    rule: PRESETS.official,
    pace: 900,
    challenges: true,
    calls: true,
  });
  const set = (change: Partial<typeof form>): void => setForm((now) => ({ ...now, ...change }));
  const { isAlone, bots, goal, target, ...rest } = form;
  const request = useRequest();
  const own = useOwnRules();

  async function open(): Promise<void> {
    const length =
      goal === 'round' ? { rounds: 1 } : { points: Number(goal === 'other' ? target : goal) };
    const options: NewTable = { ...rest, ...length, preset: 'kata' };
    if (isAlone) await playBots({ ...options, bots: Number(bots) });
    else goTo({ screen: 'table', id: (await openTable(options)).id });
    if (form.name) playerName.set(form.name);
  }

  return (
    <div class="sitting">
      <YourTables most={5} />
      <form class="panel" onSubmit={(event) => (event.preventDefault(), request.run(open))}>
        <h1>Play Uno</h1>
        <NameField name={form.name} isOptional={isAlone} onInput={(name) => set({ name })} />
        <Segments
          legend="Play with"
          choices={COMPANY}
          value={isAlone}
          onPick={(isAlone) => set({ isAlone })}
        />
        {isAlone ? (
          <>
            <NumberField
              label="How many bots"
              value={bots}
              most={9}
              onInput={(bots) => set({ bots })}
            />
            <Segments
              legend="The bots' level"
              choices={LEVEL_CHOICES}
              value={form.level}
              onPick={(level) => set({ level })}
            />
          </>
        ) : (
          <p class="muted">You get a link for your friends, and can fill other seats with bots.</p>
        )}
        <Segments
          legend="Points to win"
          choices={GOALS}
          value={goal}
          onPick={(goal) => set({ goal })}
        />
        {goal === 'other' && (
          <NumberField
            label="How many points"
            value={target}
            onInput={(target) => set({ target })}
          />
        )}
        <Segments
          legend="Time for a move"
          choices={CLOCKS}
          value={form.clock}
          onPick={(clock) => set({ clock })}
        />
        <details>
          <summary>Rules and pace</summary>
          <div>
            <Segments
              legend="The bots' pace"
              choices={PACES}
              value={form.pace}
              onPick={(pace) => set({ pace })}
            />
            <RulePicker
              isForPlayers
              rules={form.rule}
              alwaysOn={DECK_RULES}
              customRules={own ?? undefined}
              onChange={(rule) => set({ rule })}
            />
            {own === null && (
              <ErrorNotice text="The server did not list its own rules. Reload to try again." />
            )}
            <Switch
              title="Challenges"
              text="A +4 may be challenged as a bluff."
              checked={form.challenges}
              onChange={(challenges) => set({ challenges })}
            />
            <Switch
              title="Calls"
              text="Call UNO at your last card, or be caught."
              checked={form.calls}
              onChange={(calls) => set({ calls })}
            />
          </div>
        </details>
        <RequestStatus request={request} />
        <button class="primary wide">{isAlone ? 'Play against bots' : 'Open a table'}</button>
        <details>
          <summary>How to play</summary>
          <HowToPlay challenges={form.challenges} />
        </details>
      </form>
    </div>
  );
}
