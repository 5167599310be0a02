import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { takeSecretFromAddress } from './pages/identity/arriving.ts';
import { startSession } from './session/session.ts';
import { ignoreDoublePresses } from './ui/presses.ts';
import { keepTranslatedTextLive } from './ui/translated-text.ts';
import { loadWords } from './words/language.ts';

ignoreDoublePresses();
keepTranslatedTextLive();
takeSecretFromAddress();
addEventListener('hashchange', takeSecretFromAddress);
void loadWords('page').then(() => {
  void startSession();
  render(<App />, document.body);
});
