import { MODES, type Mode } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { RadioCard } from '../radio-card.js';
import { goTo } from '../route.js';
import { Switch } from '../switch.js';
import { useRequest } from '../use-request.js';
import { today } from './dates.js';
import { markAsHiddenHere } from './game-history.js';
import { MODE_TITLES } from './game-title.js';
import { gamesApi } from './games-api.js';
import { HistoryPanels } from './history-panels.js';
import { HowToPlayCapoccione } from './how-to-play-capoccione.js';
import { Keypad } from './keypad.js';
import { lastSetup, rememberSetupOf, type Mastro } from './last-setup.js';
import { openNewGame } from './new-game.js';
import { colourNamesOf, Pegs } from './pegs.js';
import { attemptOn, isPuzzleFinished } from './puzzle-history.js';
import { RequestStatusInView } from './request-status-in-view.js';
import { ResumeLinks } from './resume-links.js';
import { useFreshHistory } from './use-fresh-history.js';

const MASTRO_CHOICES: Record<Mastro, { title: string; text: string }> = {
  computer: { title: 'The computer', text: 'And you guess' },
  user: { title: 'I do, as Mastro', text: 'And a friend guesses' },
  dodging: { title: 'A Mastro who dodges', text: 'It has no fixed secret, but never lies' },
};

function describeMode(mode: Mode): string {
  const { length, maxBets } = MODES[mode];
  return maxBets === null
    ? `Practice: ${length} pegs, no limit`
    : `The match: ${length} pegs, ${maxBets} bets`;
}

function puzzleLinkText(): string {
  if (!attemptOn(today())) return "Or play today's puzzle";
  return isPuzzleFinished(today()) ? "See today's puzzle" : "Go on with today's puzzle";
}

/** The form that starts a game of Capoccione. */
export function StartScreen(): VNode {
  const [mode, setMode] = useState<Mode>(lastSetup().board.maxBets ? 'partita' : 'allenamento');
  const [mastro, setMastro] = useState(lastSetup().mastro);
  const [hints, setHints] = useState(lastSetup().hints);
  const [typedSecret, setTypedSecret] = useState('');
  const request = useRequest();
  const submitButton = useRef<HTMLButtonElement>(null);
  const isUserMastro = mastro === 'user';
  const { length } = MODES[mode];
  // The user may switch to a mode with fewer pegs after typing the secret.
  const secret = typedSecret.slice(0, length);
  useFreshHistory();

  async function createGame(): Promise<void> {
    if (isUserMastro) {
      const game = await gamesApi.start({ mode, hints, secret });
      markAsHiddenHere(game, secret);
      rememberSetupOf(game);
      goTo({ screen: 'share', id: game.id });
    } else {
      const game = await gamesApi.start({ mode, hints, dodging: mastro === 'dodging' });
      rememberSetupOf(game);
      openNewGame(game);
    }
  }
  const start = (): Promise<boolean> => request.run(createGame);

  return (
    <div class="capoccione">
      <section class="panel start">
        <Pegs sequence="RNVG" length={5} holeText="?" label="A row of pegs" />
        <h1>Capoccione</h1>
        <p class="lead">
          Crack the hidden row of colours. Afterwards, a perfect coach tells your skill from your
          luck.
        </p>
        <ResumeLinks />
        <fieldset>
          <legend>Game</legend>
          {(Object.keys(MODES) as Mode[]).map((choice) => (
            <RadioCard
              group="mode"
              title={MODE_TITLES[choice]}
              text={describeMode(choice)}
              checked={mode === choice}
              onPick={() => setMode(choice)}
            />
          ))}
        </fieldset>
        <fieldset>
          <legend>Who hides the secret?</legend>
          {(Object.keys(MASTRO_CHOICES) as Mastro[]).map((choice) => (
            <RadioCard
              group="mastro"
              {...MASTRO_CHOICES[choice]}
              checked={mastro === choice}
              onPick={() => setMastro(choice)}
            />
          ))}
        </fieldset>
        <Switch title="Allow hints" checked={hints} onChange={setHints} />
        {isUserMastro ? (
          <div class="secret-row">
            <Pegs
              sequence={secret}
              length={length}
              label={`Your secret: ${colourNamesOf(secret) || 'empty'}`}
            />
            <Keypad
              draft={secret}
              length={length}
              submitLabel="Hide it"
              submitButton={submitButton}
              onChange={setTypedSecret}
              onSubmit={start}
            />
          </div>
        ) : (
          <button type="button" class="primary wide" onClick={start}>
            Start playing
          </button>
        )}
        <RequestStatusInView request={request} />
        <a class="button" href="#/daily">
          {puzzleLinkText()}
        </a>
      </section>
      <div class="stack">
        <HistoryPanels />
        <HowToPlayCapoccione />
      </div>
    </div>
  );
}
