import {
  CLUB_CODE_LENGTH,
  LONGEST_LINK,
  parseClubCode,
  parseRoomCode,
  parseTournamentCode,
  TOURNAMENT_CODE_LENGTH,
} from '@turnhall/shared/protocol/room-code';
import { useId, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { Form } from '../ui/form.tsx';
import { t } from '../words/page-words.ts';
import { clubPath, roomPath, tournamentPath } from './room-path.ts';

/** A code's length says what it names. A club's link may carry a card. */
function pathOf(text: string): string {
  const [club, tournament] = [parseClubCode(text), parseTournamentCode(text)];
  if (club.length === CLUB_CODE_LENGTH) return clubPath(club) + (/#.*/.exec(text.trim())?.[0] ?? '');
  return tournament.length === TOURNAMENT_CODE_LENGTH
    ? tournamentPath(tournament)
    : roomPath(parseRoomCode(text));
}

export function JoinForm() {
  const { route } = useLocation();
  const [text, setText] = useState('');
  const id = useId();
  return (
    <Form class="join-form" onSubmit={() => parseRoomCode(text) && route(pathOf(text))}>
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
