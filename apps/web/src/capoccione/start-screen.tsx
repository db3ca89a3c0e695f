import { BOARDS, type Board } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { RadioCard } from '../radio-card.js';
import { goTo, hrefOf } from '../route.js';
import { Switch } from '../switch.js';
import { useIsMounted } from '../use-is-mounted.js';
import { useRequest } from '../use-request.js';
import { formOf, parseForm, type BoardForm } from './boards/board-form.js';
import { BoardPicker } from './boards/board-picker.js';
import { colourNamesOf } from './boards/colours.js';
import { Legend } from './boards/legend.js';
import { today } from './dates.js';
import { markAsHiddenHere } from './game-history.js';
import { gamesApi } from './games-api.js';
import { HistoryPanels } from './history-panels.js';
import { HowToPlayCapoccione } from './how-to-play-capoccione.js';
import { Keypad } from './keypad.js';
import { lastSetup, rememberSetupOf, type Mastro } from './last-setup.js';
import { openNewGame } from './new-game.js';
import { Pegs } from './pegs.js';
import { attemptOn, isPuzzleFinished } from './puzzle-history.js';
import { RequestStatusInView } from './request-status-in-view.js';
import { ResumeLinks } from './resume-links.js';
import { ScreenLayout } from './screen-layout.js';
import { formatPosition } from './solver/position.js';
import { useFreshHistory } from './use-fresh-history.js';

const MASTRO_CHOICES: Record<Mastro, { title: string; text: string }> = {
  computer: { title: 'The computer', text: 'And you guess' },
  user: { title: 'I do, as Mastro', text: 'And a friend guesses' },
  dodging: { title: 'A Mastro who dodges', text: 'It has no fixed secret, but never lies' },
};

/** Some colours for the row at the top of the screen. They leave at least one hole. */
const samplePegsOf = ({ colours, pegs }: Board): string =>
  colours
    .slice(0, pegs - 1)
    .map(({ initial }) => initial)
    .join('');

function puzzleLinkText(): string {
  if (!attemptOn(today())) return "Or play today's puzzle";
  return isPuzzleFinished(today()) ? "See today's puzzle" : "Go on with today's puzzle";
}

/** The form that starts a game of Capoccione. */
export function StartScreen(): VNode {
  const [boardForm, setBoardForm] = useState(() => formOf(lastSetup().board));
  const [mastro, setMastro] = useState(lastSetup().mastro);
  const [hints, setHints] = useState(lastSetup().hints);
  const [secret, setSecret] = useState('');
  const request = useRequest();
  const isMounted = useIsMounted();
  const submitButton = useRef<HTMLButtonElement>(null);
  const isUserMastro = mastro === 'user';
  const chosen = parseForm(boardForm);
  const board = chosen.ok ? chosen.value : BOARDS.partita;
  useFreshHistory();

  function changeBoard(form: BoardForm): void {
    setBoardForm(form);
    // The pegs that were typed for one board may not fit another.
    setSecret('');
  }

  async function createGame(): Promise<void> {
    if (isUserMastro) {
      const game = await gamesApi.start({ board, hints, secret });
      markAsHiddenHere(game, secret);
      rememberSetupOf(game);
      if (isMounted()) goTo({ screen: 'share', id: game.id });
    } else {
      const game = await gamesApi.start({ board, hints, dodging: mastro === 'dodging' });
      rememberSetupOf(game);
      if (isMounted()) openNewGame(game);
    }
  }
  function start(): void {
    if (chosen.ok) void request.run(createGame);
  }

  return (
    <ScreenLayout board={board}>
      <section class="panel start">
        <Pegs
          sequence={samplePegsOf(board)}
          length={board.pegs}
          holeText="?"
          label="A row of pegs"
        />
        <h1>Capoccione</h1>
        <p class="lead">
          Crack the hidden row of colours. Afterwards, the coach tells your skill from your luck.
        </p>
        <ResumeLinks />
        <BoardPicker form={boardForm} onChange={changeBoard} />
        {chosen.ok && <Legend />}
        <fieldset class="mastro-picker">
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
        {isUserMastro && chosen.ok ? (
          <div class="secret-row">
            <Pegs
              sequence={secret}
              length={board.pegs}
              label={`Your secret: ${colourNamesOf(secret, board) || 'empty'}`}
            />
            <Keypad
              draft={secret}
              submitLabel="Hide it"
              submitButton={submitButton}
              onChange={setSecret}
              onSubmit={start}
            />
          </div>
        ) : (
          <button type="button" class="primary wide" aria-disabled={!chosen.ok} onClick={start}>
            Start playing
          </button>
        )}
        <RequestStatusInView request={request} />
        <a class="button" href="#/daily">
          {puzzleLinkText()}
        </a>
        <a
          class="button"
          href={hrefOf({ screen: 'solver', query: formatPosition({ board, clues: [] }) })}
        >
          Solve a game on your table
        </a>
      </section>
      <div class="stack">
        <HistoryPanels />
        <HowToPlayCapoccione />
      </div>
    </ScreenLayout>
  );
}
