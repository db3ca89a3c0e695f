import { MemoryLogReader } from '@arbitro/adapters/memory';
import { inferRules, replayMatch } from '@arbitro/domain-uno';
import type { Inference, MatchReplay, RuleSet } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { RulePicker } from '../rule-picker.js';
import { plural } from '../text.js';
import type { Log } from './saved-logs.js';

type Rules = Pick<Log, 'rules' | 'without'>;

/** Those that the log's own `rules` line turns on. */
function ownRules(text: string, replay: MatchReplay | undefined): RuleSet {
  const start = text.split('\n', replay?.steps[0]?.line ?? 0).join('\n');
  return replayMatch(start).steps[0]?.table.rules ?? [];
}

function named(rules: RuleSet, own: RuleSet): string {
  const added = `${rules.join(' + ')}, now switched on`;
  if (own.length > 0)
    return rules.length > 0 ? `its own rules and ${added}` : 'its own rules alone';
  return rules.length > 0 ? added : 'no extra rule, so all are now off';
}

/** What to say of an inference, and the rules to take from it, if they are no worse. */
function advice(
  inference: Inference,
  own: RuleSet,
  faultsNow: number,
): { words: string; rules?: RuleSet } {
  if (inference.status === 'unreadable')
    return { words: `First mend line ${inference.error.line}, which cannot be read.` };
  if (inference.status === 'found')
    return { words: `It is clean with ${named(inference.rules, own)}.`, rules: inference.rules };
  const { rules, faultCount } = inference.closest!;
  if (faultCount > faultsNow) return { words: 'No rules were found that fit better than these.' };
  const faults = plural(faultCount, 'illegal move');
  return {
    words: `No rules make this log clean. It comes closest with ${named(rules, own)}: ${faults}. Line ${inference.line} is the furthest that any rules get without one.`,
    rules,
  };
}

interface Props {
  log: Log;
  replay: MatchReplay | undefined;
  onChange(rules: Rules): void;
}

export function RulesPanel({ log, replay, onChange }: Props): VNode {
  const { text, rules } = log;
  const [finding, setFinding] = useState<Pick<Log, 'text' | 'rules'> & { words: string }>();
  const own = useMemo(() => ownRules(text, replay), [replay]);

  const choose = (chosen: RuleSet): void =>
    onChange({ rules: chosen, without: own.filter((rule) => !chosen.includes(rule)) });

  async function infer(): Promise<void> {
    const faults =
      replay?.error === null ? replay.steps.filter(({ fault }) => fault).length : Infinity;
    const found = advice(await inferRules(new MemoryLogReader(text)), own, faults);
    if (found.rules) onChange({ rules: found.rules, without: [] });
    setFinding({ text, rules: found.rules ?? rules, words: found.words });
  }

  return (
    <section class="panel rules">
      <h2>The rules</h2>
      {own.length > 0 && (
        <p class="muted">
          The log has a <code>rules</code> line of its own. What you switch here overrides it.
        </p>
      )}
      <RulePicker rules={replay?.steps[0]?.table.rules ?? rules} onChange={choose} />
      <button type="button" class="wide" disabled={text.trim() === ''} onClick={infer}>
        Which rules was this played by?
      </button>
      <p role="status" class="tip">
        {finding?.text === text && finding.rules === rules ? finding.words : ''}
      </p>
    </section>
  );
}
