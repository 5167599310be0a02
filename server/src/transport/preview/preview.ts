import { type Game, teamsOf } from '@turnhall/shared/contract/game';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { Language } from '@turnhall/shared/words/language';
import { makeTranslator } from '@turnhall/shared/words/translator';
import { en } from './en.ts';
import { ko } from './ko.ts';

/** What a messenger shows for a pasted link. */
export interface Preview {
  title: string;
  description: string;
  image: string;
}

const TRANSLATORS = {
  en: makeTranslator({ en, ko }, () => 'en'),
  ko: makeTranslator({ en, ko }, () => 'ko'),
};

export function describeRoom(game: Game, { status, seats }: RoomState, host: string, language: Language) {
  const t = TRANSLATORS[language];
  const text = game.text(language);
  const description = t(`${status}.description`);
  if (status === 'lobby')
    return {
      title: t(host ? 'lobby.title' : 'lobby.nameless', { name: host, game: text.title }),
      description,
    };
  const sides = teamsOf(game.seats).map((team) => peopleOf(seats, team)[0]?.name ?? text.team(team));
  return { title: t('title', { game: text.title, sides: sides.join(t('versus')) }), description };
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Puts the preview in place of the page's own title and description. */
export function withPreview(page: string, preview: Preview): string {
  const tags = Object.entries(preview).map(
    ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
  );
  const head = [
    `<title>${escapeHtml(preview.title)}</title>`,
    `<meta name="description" content="${escapeHtml(preview.description)}" />`,
    '<meta name="twitter:card" content="summary_large_image" />',
    // A room's code is all that guards an unlisted room.
    '<meta name="robots" content="noindex" />',
    ...tags,
  ];
  // Through a function, or a `$` in a name would be read as a pattern.
  return page.replace(/<!-- preview -->.*<!-- \/preview -->/s, () => head.join('\n    '));
}
