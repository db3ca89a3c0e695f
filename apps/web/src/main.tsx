import { render } from 'preact';
import { App } from './app.js';
// The order of the stylesheets matters, because a later rule overrides an earlier one.
import './styles/base.css';
import './styles/controls.css';
import './styles/cards.css';
import './styles/pegs.css';
import './styles/capoccione.css';
import './styles/board-picker.css';
import './styles/review.css';
import './styles/solver.css';
import './styles/home.css';
import './styles/referee.css';
import './styles/lobby.css';
import './styles/round.css';
import './styles/round-cards.css';
import './styles/seats.css';
import './styles/felt.css';
import './styles/player-area.css';
import './styles/scores.css';
import { installDoubleTapGuard } from './double-tap.js';

installDoubleTapGuard();
render(<App />, document.getElementById('app')!);
