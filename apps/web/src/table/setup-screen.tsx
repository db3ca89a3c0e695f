import { DECK_RULES, PRESETS, type OfferedRule } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Notice, RequestState } from '../notice.js';
import { Option } from '../option.js';
import { goTo } from '../route.js';
import { RuleChoice } from '../rule-choice.js';
import { Switch } from '../switch.js';
import { useRequest } from '../use-request.js';
import { fetchOwnRules, openTable, playBots } from './api.js';
import { NameField } from './name-field.js';
import { playerName } from './seats.js';

const TARGETS = [
  [1, 'One round', 'First out wins'],
  [200, '200 points', 'A short match'],
  [500, '500 points', 'The printed game'],
] as const;

const PACES = [
  [900, 'Brisk', 'Under a second a move'],
  [2500, 'Calm', 'Time to read, or listen'],
] as const;

export function SetupScreen(): VNode {
  const [options, setOptions] = useState({
    name: playerName.get(),
    rule: PRESETS.official,
    points: 500,
    pace: 900,
    challenges: true,
    calls: true,
  });
  const set = (change: Partial<typeof options>): void => setOptions({ ...options, ...change });
  const request = useRequest();
  const [own, setOwn] = useState<{ rules?: OfferedRule[]; error: string }>({ error: '' });
  useEffect(() => {
    fetchOwnRules().then(
      (rules) => setOwn({ rules, error: '' }),
      () => setOwn({ error: 'The server did not list its own rules. Reload to try again.' }),
    );
  }, []);

  function open(event: Event): void {
    event.preventDefault();
    void request.run(async () => {
      const { id } = await openTable({ ...options, preset: 'kata' });
      playerName.set(options.name);
      goTo({ screen: 'table', id });
    });
  }
  const choices = (group: 'points' | 'pace', all: typeof TARGETS | typeof PACES): VNode[] =>
    all.map(([value, title, text]) => (
      <Option
        {...{ group, title, text }}
        checked={options[group] === value}
        onPick={() => set({ [group]: value })}
      />
    ));

  return (
    <div class="sitting">
      <section class="panel">
        <h1>Play Uno</h1>
        <button type="button" class="primary wide" onClick={() => request.run(playBots)}>
          Play against bots
        </button>
      </section>
      <form class="panel" onSubmit={open}>
        <h2>Or open a table</h2>
        <p class="muted">You get a link for your friends, and bots can fill the other seats.</p>
        <NameField name={options.name} onInput={(name) => set({ name })} />
        <fieldset class="row-of-options">
          <legend>Play to</legend>
          {choices('points', TARGETS)}
        </fieldset>
        <details>
          <summary>Rules and pace</summary>
          <div>
            <RuleChoice
              rules={options.rule}
              fixed={DECK_RULES}
              own={own.rules}
              onChange={(rule) => set({ rule })}
            />
            {own.error && <Notice text={own.error} />}
            <Switch
              title="Challenges"
              text="A +4 may be challenged as a bluff."
              checked={options.challenges}
              onFlip={(challenges) => set({ challenges })}
            />
            <Switch
              title="Calls"
              text="Call UNO at your last card, or be caught."
              checked={options.calls}
              onFlip={(calls) => set({ calls })}
            />
            <fieldset>
              <legend>The bots' pace</legend>
              {choices('pace', PACES)}
            </fieldset>
          </div>
        </details>
        <RequestState request={request} />
        <button class="primary wide">Open a table</button>
      </form>
    </div>
  );
}
