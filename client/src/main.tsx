import './design/tokens.css';
import './design/base.css';
import './design/controls.css';
import { render } from 'preact';
import { takeCarriedCode } from './identity/carried-code.ts';
import { startSession } from './service/session.ts';
import { App } from './shell/app.tsx';

takeCarriedCode();
addEventListener('hashchange', takeCarriedCode);
void startSession();
render(<App />, document.body);
