import { render } from 'preact';
import { App } from './app.js';
import './styles/base.css';
import './styles/controls.css';
import './styles/cards.css';
import './styles/capoccione.css';
import './styles/review.css';
import './styles/home.css';
import './styles/referee.css';
import './styles/lobby.css';
import './styles/table.css';
import './styles/table-cards.css';
import './styles/felt.css';
import './styles/hand.css';
import './styles/scores.css';
import { ignoreSecondTaps } from './taps.js';

ignoreSecondTaps();
render(<App />, document.getElementById('app')!);
