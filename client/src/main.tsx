import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { takeCarriedCode } from './pages/identity/carried-code.ts';
import { startSession } from './session/session.ts';
import { ignoreDoublePresses } from './ui/presses.ts';
import { keepTranslatedTextLive } from './ui/translated-text.ts';
import { loadWords } from './words/language.ts';

ignoreDoublePresses();
keepTranslatedTextLive();
takeCarriedCode();
addEventListener('hashchange', takeCarriedCode);
void loadWords('page').then(() => {
  void startSession();
  render(<App />, document.body);
});
