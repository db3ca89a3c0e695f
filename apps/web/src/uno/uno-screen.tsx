import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Chart } from './chart.js';
import { Editor, goToLine } from './editor.js';
import { LogPanel } from './log-panel.js';
import { Moves } from './moves.js';
import { RulesPanel } from './rules-panel.js';
import { Stepper } from './stepper.js';
import { TableView } from './table-view.js';
import { useLog } from './use-log.js';
import { Verdict } from './verdict.js';

export function UnoScreen(): VNode {
  const { log, setLog, replay } = useLog();
  // Infinity follows the end of the game as it grows.
  const [selected, select] = useState(Infinity);
  const area = useRef<HTMLTextAreaElement>(null);
  const steps = replay?.steps ?? [];
  const index = Math.min(selected, steps.length - 1);
  const step = steps[index];

  function setText(text: string): void {
    setLog({ ...log, text });
    select(Infinity);
  }

  return (
    <div class="uno">
      <header>
        <h1>The Uno referee</h1>
        <p class="lead">
          Who plays next, who holds how many cards, and what was illegal. Your log stays in this
          browser.
        </p>
      </header>
      <LogPanel log={log} onLoad={setText}>
        <Editor
          text={log.text}
          replay={replay}
          currentLine={step?.line}
          area={area}
          onInput={setText}
        />
      </LogPanel>
      <section class="panel replay">
        <h2>The game</h2>
        <Verdict replay={replay} onGoToLine={(line) => goToLine(area.current!, line)} />
        {step && (
          <>
            <TableView table={step.table} />
            <Stepper steps={steps} index={index} onSelect={select} />
            <Moves steps={steps} index={index} onSelect={select} />
            {steps.length > 1 && <Chart steps={steps} index={index} />}
          </>
        )}
      </section>
      <RulesPanel log={log} onChange={(rules) => setLog({ ...log, rules })} />
    </div>
  );
}
