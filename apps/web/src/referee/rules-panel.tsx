import { MemoryLogReader } from '@arbitro/adapters/memory';
import { inferRules, type Inference, type RuleSet } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RuleChoice } from '../rule-choice.js';
import { plural } from '../words.js';
import type { Log } from './saved-logs.js';

type Readable = Exclude<Inference, { status: 'unreadable' }>;

const bestOf = (inference: Readable): RuleSet =>
  inference.status === 'found' ? inference.rules : inference.closest!.rules;

function inWords(inference: Inference): string {
  if (inference.status === 'unreadable')
    return `First mend line ${inference.error.line}, which cannot be read.`;
  const best = bestOf(inference);
  const rules =
    best.length > 0 ? `${best.join(' + ')}, now switched on` : 'no extra rule, so all are now off';
  if (inference.status === 'found') return `It is clean with ${rules}.`;
  const faults = plural(inference.closest!.faultCount, 'illegal move');
  return `No rules make this log clean. It comes closest with ${rules}: ${faults}. Line ${inference.line} is the furthest that any rules get without one.`;
}

export function RulesPanel({ log, onChange }: { log: Log; onChange(rules: RuleSet): void }): VNode {
  const { text, rules } = log;
  const [finding, setFinding] = useState<Pick<Log, 'text' | 'rules'> & { words: string }>();

  async function infer(): Promise<void> {
    const inference = await inferRules(new MemoryLogReader(text));
    const fitting = inference.status === 'unreadable' ? rules : bestOf(inference);
    onChange(fitting);
    setFinding({ text, rules: fitting, words: inWords(inference) });
  }

  return (
    <section class="panel rules">
      <h2>The rules</h2>
      <RuleChoice rules={rules} onChange={onChange} />
      <button type="button" class="wide" disabled={text.trim() === ''} onClick={infer}>
        Which rules was this played by?
      </button>
      <p role="status" class="tip">
        {finding?.text === text && finding.rules === rules ? finding.words : ''}
      </p>
    </section>
  );
}
