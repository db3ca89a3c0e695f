import { render } from 'preact';
import { App } from './app.js';
import './styles/base.css';
import './styles/capoccione.css';
import './styles/uno.css';

render(<App />, document.getElementById('app')!);
