import './design/tokens.css';
import './design/base.css';
import './design/controls.css';
import { render } from 'preact';
import { startSession } from './service/session.ts';
import { App } from './shell/app.tsx';

void startSession();
render(<App />, document.body);
