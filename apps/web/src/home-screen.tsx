import type { VNode } from 'preact';
import { gamesApi } from './capoccione/games-api.js';
import { openNewGame } from './capoccione/new-game.js';
import { Pegs } from './capoccione/pegs.js';
import { ResumeLinks } from './capoccione/resume-links.js';
import { useFreshHistory } from './capoccione/use-fresh-history.js';
import { CardRow } from './card.js';
import { RequestStatus } from './notice.js';
import { goTo } from './route.js';
import { startMatchWithBots } from './table/start-match.js';
import { YourTables } from './table/your-tables.js';
import { useIsMounted } from './use-is-mounted.js';
import { useRequest } from './use-request.js';

export function HomeScreen(): VNode {
  const request = useRequest();
  const isMounted = useIsMounted();
  useFreshHistory();

  async function startCapoccione(): Promise<void> {
    const game = await gamesApi.start({});
    if (isMounted()) openNewGame(game);
  }
  async function startUno(): Promise<void> {
    const { id } = await startMatchWithBots();
    if (isMounted()) goTo({ screen: 'table', id });
  }

  return (
    <div class="home">
      <h1>Two games, one exact referee</h1>
      <RequestStatus request={request} />
      <YourTables limit={2} />
      <section class="panel">
        <h2>Play Capoccione</h2>
        <Pegs sequence="RNVG" label="A row of pegs" />
        <p class="muted">Crack the hidden colours, then hear from a perfect coach.</p>
        <div class="actions">
          <button type="button" class="primary" onClick={() => request.run(startCapoccione)}>
            Start playing
          </button>
          <a class="button" href="#/capoccione">
            More ways
          </a>
          <p class="more-links">
            <a href="#/daily">Today's puzzle</a>
            <a href="#/solver">Solver</a>
          </p>
        </div>
        <ResumeLinks />
      </section>
      <section class="panel">
        <h2>Play Uno</h2>
        <CardRow cards={['7 red', 'skip blue', '+2 yellow', 'joker']} />
        <p class="muted">A real deck, for two to ten, on any phone.</p>
        <div class="actions">
          <button type="button" class="primary" onClick={() => request.run(startUno)}>
            Against bots
          </button>
          <a class="button" href="#/play">
            With friends
          </a>
        </div>
      </section>
      <section class="panel">
        <h2>Referee a log</h2>
        <code aria-hidden="true"># Ada to play</code>
        <p class="muted">Who plays next in a game of Uno, and what was illegal.</p>
        <div class="actions">
          <a class="button primary" href="#/uno">
            Open the referee
          </a>
        </div>
      </section>
    </div>
  );
}
