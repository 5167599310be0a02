import { LONGEST_LINK, parseRoomCode } from '@turnhall/shared/protocol/room-code';
import { useId, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { Form } from '../ui/form.tsx';
import { t } from '../words/page-words.ts';
import { roomPath } from './room-path.ts';

export function JoinForm() {
  const { route } = useLocation();
  const [text, setText] = useState('');
  const id = useId();
  const code = parseRoomCode(text);
  return (
    <Form class="join-form" onSubmit={() => code && route(roomPath(code))}>
      <label class="label" for={id}>
        {t('home.code')}
      </label>
      <div class="row">
        <input
          id={id}
          class="field"
          required
          maxLength={LONGEST_LINK}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          placeholder={t('home.code-example')}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {t('home.join')}
        </button>
      </div>
    </Form>
  );
}
