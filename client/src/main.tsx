import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { takeCarriedCode } from './pages/identity/carried-code.ts';
import { startSession } from './session/session.ts';

takeCarriedCode();
addEventListener('hashchange', takeCarriedCode);
void startSession();
render(<App />, document.body);
