import { MODES, type Mode } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Notice } from '../notice.js';
import { Option } from '../option.js';
import { hrefOf } from '../route.js';
import { api } from './api.js';
import { HowToPlay } from './how-to-play.js';
import { Keypad } from './keypad.js';
import { Pegs, spoken } from './pegs.js';

const MODE_TITLES: Record<Mode, string> = { partita: 'Partita', allenamento: 'Allenamento' };

function aboutMode(mode: Mode): string {
  const { length, maxBets } = MODES[mode];
  return maxBets === null
    ? `Practice: ${length} pegs, no limit`
    : `The match: ${length} pegs, ${maxBets} bets`;
}

export function StartScreen(): VNode {
  const [mode, setMode] = useState<Mode>('partita');
  const [isMastro, setIsMastro] = useState(false);
  const [hints, setHints] = useState(true);
  const [typed, setTyped] = useState('');
  const [error, setError] = useState('');
  const submitButton = useRef<HTMLButtonElement>(null);
  const { length } = MODES[mode];
  const secret = typed.slice(0, length);

  async function start(): Promise<void> {
    try {
      const { id } = await api.start({ mode, hints, ...(isMastro && { secret }) });
      setTyped('');
      location.hash = hrefOf({ screen: isMastro ? 'share' : 'game', id });
    } catch (thrown) {
      setError((thrown as Error).message);
    }
  }

  return (
    <div class="capoccione">
      <section class="panel start">
        <Pegs sequence="RNVG" length={5} hole="?" label="A row of pegs" />
        <h1>Capoccione</h1>
        <p class="lead">
          Crack the hidden row of colours. Afterwards, a perfect coach tells your skill from your
          luck.
        </p>
        <fieldset>
          <legend>Game</legend>
          {(Object.keys(MODES) as Mode[]).map((each) => (
            <Option
              group="mode"
              title={MODE_TITLES[each]}
              text={aboutMode(each)}
              checked={mode === each}
              onPick={() => setMode(each)}
            />
          ))}
        </fieldset>
        <fieldset>
          <legend>Who hides the secret?</legend>
          <Option
            group="mastro"
            title="The computer"
            text="And you guess"
            checked={!isMastro}
            onPick={() => setIsMastro(false)}
          />
          <Option
            group="mastro"
            title="I do, as Mastro"
            text="And a friend guesses"
            checked={isMastro}
            onPick={() => setIsMastro(true)}
          />
        </fieldset>
        <label class="switch">
          <input type="checkbox" role="switch" checked={hints} onChange={() => setHints(!hints)} />
          Allow hints
        </label>
        {isMastro ? (
          <div class="secret-row">
            <Pegs
              sequence={secret}
              length={length}
              label={`Your secret: ${spoken(secret) || 'empty'}`}
            />
            <Keypad
              draft={secret}
              length={length}
              action="Hide it"
              submitButton={submitButton}
              onChange={setTyped}
              onSubmit={start}
            />
          </div>
        ) : (
          <button type="button" class="primary wide" onClick={start}>
            Start playing
          </button>
        )}
        <Notice text={error} />
      </section>
      <HowToPlay />
    </div>
  );
}
