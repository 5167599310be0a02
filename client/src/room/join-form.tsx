import {
  CLUB_CODE_LENGTH,
  LONGEST_LINK,
  parseClubCode,
  parseRoomCode,
} from '@turnhall/shared/protocol/room-code';
import { useId, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { Form } from '../ui/form.tsx';
import { t } from '../words/page-words.ts';
import { clubPath, roomPath } from './room-path.ts';

export function JoinForm() {
  const { route } = useLocation();
  const [text, setText] = useState('');
  const id = useId();
  const [code, clubCode] = [parseRoomCode(text), parseClubCode(text)];
  return (
    <Form
      class="join-form"
      onSubmit={() =>
        code &&
        route(
          clubCode.length === CLUB_CODE_LENGTH
            ? clubPath(clubCode) + (/#.*/.exec(text.trim())?.[0] ?? '')
            : roomPath(code),
        )
      }
    >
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
