import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Charts } from './chart.js';
import { Editor, goToLine } from './editor.js';
import { LogPanel } from './log-panel.js';
import { Moves } from './moves.js';
import { RulesPanel } from './rules-panel.js';
import { deleteLog, edited, type Log } from './saved-logs.js';
import { Stepper } from './stepper.js';
import { TableView } from './table-view.js';
import { useLog } from './use-log.js';
import { isUnfinished, LineNote, Verdict } from './verdict.js';

export function RefereeScreen(): VNode {
  const { log, setLog, isSaved, replay } = useLog();
  // The game is shown as it stands at this line, which follows the typing.
  const [line, setLine] = useState(Infinity);
  // A loaded log gets a new editor, so that undo cannot mix it with the last.
  const [loads, setLoads] = useState(0);
  const [isTyping, setIsTyping] = useState(false);
  const area = useRef<HTMLTextAreaElement>(null);
  const steps = replay?.steps ?? [];
  const index = Math.max(
    steps.findLastIndex((step) => step.line <= line),
    0,
  );
  const step = steps[index];
  const unfinished = isTyping && isUnfinished(log.text, line, replay);

  function load(next: Log): void {
    setLog(next);
    setLine(Infinity);
    setIsTyping(false);
    setLoads(loads + 1);
  }
  function forget(earlier: Log): void {
    deleteLog(earlier);
    // There may now be room for this one.
    setLog({ ...log });
  }
  function select(selected: number): void {
    setLine(steps[selected]!.line);
    goToLine(area.current!, steps[selected]!.line);
  }
  function mend(at: number): void {
    area.current!.focus();
    goToLine(area.current!, at);
  }

  return (
    <div class="referee">
      <header>
        <h1>The Uno referee</h1>
        <p class="lead">
          Who plays next, who holds how many cards, and what was illegal. Your log stays in this
          browser.
        </p>
      </header>
      <LogPanel log={log} isSaved={isSaved} onLoad={load} onDelete={forget}>
        <div>
          <Editor
            key={loads}
            text={log.text}
            replay={replay}
            currentLine={step?.line}
            area={area}
            isUnfinished={unfinished}
            onEdit={(edit, isTyped) => {
              setLog(edited(log, edit));
              setIsTyping(isTyped);
            }}
            onLine={setLine}
            onLeave={() => setIsTyping(false)}
          />
          <LineNote
            error={replay?.error}
            step={step}
            line={line}
            isUnfinished={unfinished}
            onGoToLine={mend}
          />
        </div>
      </LogPanel>
      <section class="panel replay">
        <h2>The game</h2>
        <Verdict replay={replay} isUnfinished={unfinished} />
        {step && (
          <>
            <Moves steps={steps} index={index} onSelect={select} />
            <Stepper steps={steps} index={index} onSelect={select} />
            <TableView table={step.table} />
            {steps.length > 1 && <Charts steps={steps} index={index} />}
          </>
        )}
      </section>
      <RulesPanel log={log} replay={replay} onChange={(rules) => setLog({ ...log, ...rules })} />
    </div>
  );
}
