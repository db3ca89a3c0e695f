import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Charts } from './charts.js';
import { Editor, goToLine } from './editor.js';
import { isErrorInUnfinishedLine, LineNote } from './line-note.js';
import { applyEdit, type Edit } from './log-edits.js';
import { LogPanel } from './log-panel.js';
import type { Log } from './log.js';
import { MoveList } from './move-list.js';
import { ReplayTable } from './replay-table.js';
import { RulesPanel } from './rules-panel.js';
import { deleteLog } from './saved-logs.js';
import { ServerVerdict } from './server-verdict.js';
import { Stepper } from './stepper.js';
import { stepIndexAt } from './steps.js';
import { useLog } from './use-log.js';
import { useServerRules } from './use-server-rules.js';
import { Verdict } from './verdict.js';

const END_OF_LOG = Infinity;

export function RefereeScreen(): VNode {
  const { log, setLog, isSaved, replay: ownReplay } = useLog();
  const serverRules = useServerRules(log.text, ownReplay);
  const isAskingServer = serverRules === undefined;
  const needsServer = !isAskingServer && serverRules.length > 0;
  const canJudge = !isAskingServer && !needsServer;
  // A rule that only the server has is no mistake in the log, so the page does not mark it as one.
  const replay = canJudge ? ownReplay : undefined;
  // The game is shown as it stands at this line. The line follows the caret.
  const [selectedLine, setSelectedLine] = useState(END_OF_LOG);
  // Each loaded log gets a new editor, so that undo cannot bring back the text of another log.
  const [editorKey, setEditorKey] = useState(0);
  const [isTyping, setIsTyping] = useState(false);
  const textArea = useRef<HTMLTextAreaElement>(null);

  const steps = replay?.steps ?? [];
  const selectedIndex = stepIndexAt(steps, selectedLine);
  const selectedStep = steps[selectedIndex];
  const isUnfinished = isTyping && isErrorInUnfinishedLine(replay?.error, log.text, selectedLine);

  function loadLog(next: Log): void {
    setLog(next);
    setSelectedLine(END_OF_LOG);
    setIsTyping(false);
    setEditorKey(editorKey + 1);
  }
  function editLog(edit: Edit): void {
    setLog(applyEdit(log, edit));
    setIsTyping(!edit.isPasteOrDrop);
  }
  function deleteEarlierLog(earlier: Log): void {
    deleteLog(earlier);
    // The storage may now have room for the current log. A new object makes `useLog` save it again.
    setLog({ ...log });
  }
  function selectStep(index: number): void {
    const { line } = steps[index]!;
    setSelectedLine(line);
    goToLine(textArea.current!, line);
  }
  function focusLine(line: number): void {
    textArea.current!.focus();
    goToLine(textArea.current!, line);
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
      <LogPanel
        log={log}
        isSaved={isSaved}
        onLoad={loadLog}
        canJudge={canJudge}
        onDelete={deleteEarlierLog}
        onRename={(name) => setLog({ ...log, name })}
      >
        <div>
          <Editor
            key={editorKey}
            text={log.text}
            replay={replay}
            currentLine={selectedStep?.line}
            textArea={textArea}
            isUnfinished={isUnfinished}
            onEdit={editLog}
            onSelectLine={setSelectedLine}
            onLeave={() => setIsTyping(false)}
          />
          <LineNote
            error={replay?.error}
            selectedStep={selectedStep}
            selectedLine={selectedLine}
            isUnfinished={isUnfinished}
            textArea={textArea}
            onGoToLine={focusLine}
          />
        </div>
      </LogPanel>
      <section class="panel replay">
        <h2>The game</h2>
        {isAskingServer && <p class="muted">Asking the server which rules it has…</p>}
        {needsServer && (
          <ServerVerdict
            key={log.text}
            text={log.text}
            rules={serverRules}
            onGoToLine={focusLine}
          />
        )}
        {canJudge && <Verdict replay={replay} isUnfinished={isUnfinished} />}
        {selectedStep && (
          <>
            <MoveList steps={steps} selectedIndex={selectedIndex} onSelect={selectStep} />
            <Stepper steps={steps} selectedIndex={selectedIndex} onSelect={selectStep} />
            <ReplayTable table={selectedStep.table} />
            {steps.length > 1 && <Charts steps={steps} selectedIndex={selectedIndex} />}
          </>
        )}
      </section>
      {!needsServer && (
        <RulesPanel log={log} replay={replay} onChange={(rules) => setLog({ ...log, ...rules })} />
      )}
    </div>
  );
}
