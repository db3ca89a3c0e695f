import { MODES, type Mode } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { RadioCard } from '../radio-card.js';
import { goTo, hrefOf } from '../route.js';
import { Switch } from '../switch.js';
import { useRequest } from '../use-request.js';
import { api, play } from './api.js';
import { HowToPlay } from './how-to-play.js';
import { Keypad } from './keypad.js';
import { Pegs, spoken } from './pegs.js';
import { RecordPanel } from './record-panel.js';
import { hiddenGames, hide, MODE_TITLES, puzzleOf, today } from './record.js';
import { RequestInView } from './request-in-view.js';

const MASTROS = {
  computer: { title: 'The computer', text: 'And you guess' },
  person: { title: 'I do, as Mastro', text: 'And a friend guesses' },
  dodging: { title: 'A Mastro who dodges', text: 'It has no fixed secret, but never lies' },
};

function aboutMode(mode: Mode): string {
  const { length, maxBets } = MODES[mode];
  return maxBets === null
    ? `Practice: ${length} pegs, no limit`
    : `The match: ${length} pegs, ${maxBets} bets`;
}

export function StartScreen(): VNode {
  const [mode, setMode] = useState<Mode>('partita');
  const [mastro, setMastro] = useState<keyof typeof MASTROS>('computer');
  const isMastro = mastro === 'person';
  const [hints, setHints] = useState(true);
  const [typed, setTyped] = useState('');
  const request = useRequest();
  const submitButton = useRef<HTMLButtonElement>(null);
  const { length } = MODES[mode];
  const secret = typed.slice(0, length);

  const start = (): void =>
    void request.run(async () => {
      const game = await api.start({
        mode,
        hints,
        ...(isMastro && { secret }),
        ...(mastro === 'dodging' && { dodging: true }),
      });
      if (!isMastro) return play(game);
      hide(game);
      goTo({ screen: 'share', id: game.id });
    });
  const puzzle = puzzleOf(today());
  const [lastHidden] = hiddenGames();

  return (
    <div class="capoccione">
      <section class="panel start">
        <Pegs sequence="RNVG" length={5} hole="?" label="A row of pegs" />
        <h1>Capoccione</h1>
        <p class="lead">
          Crack the hidden row of colours. Afterwards, a perfect coach tells your skill from your
          luck.
        </p>
        {lastHidden?.status === 'playing' && (
          <a class="button" href={hrefOf({ screen: 'share', id: lastHidden.id })}>
            Back to your secret
          </a>
        )}
        <fieldset>
          <legend>Game</legend>
          {(Object.keys(MODES) as Mode[]).map((each) => (
            <RadioCard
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
          {(Object.keys(MASTROS) as (typeof mastro)[]).map((each) => (
            <RadioCard
              group="mastro"
              {...MASTROS[each]}
              checked={mastro === each}
              onPick={() => setMastro(each)}
            />
          ))}
        </fieldset>
        <Switch title="Allow hints" checked={hints} onChange={setHints} />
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
        <RequestInView request={request} />
        <a class="button" href="#/daily">
          {!puzzle
            ? "Or play today's puzzle"
            : puzzle.bets === undefined
              ? "Go on with today's puzzle"
              : "See today's puzzle"}
        </a>
      </section>
      <div class="stack">
        <RecordPanel />
        <HowToPlay />
      </div>
    </div>
  );
}
