import './avatar.css';
import type { Player } from '@turnhall/shared/protocol/state';

/** A flag, or a letter or emoji with all that is joined to it. Firefox has had `Intl.Segmenter` only since 125. */
const INITIAL =
  /\p{RI}{2}|.(?:\u200d\p{Extended_Pictographic}|[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}])*/u;

function hueOf(id: string): number {
  return [...id].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
}

/** A player's token: their initial, on a colour that stays with them through a change of name. */
export function Avatar({ player }: { player: Player }) {
  return (
    <span class="avatar" style={{ '--hue': hueOf(player.id) }} aria-hidden="true">
      {INITIAL.exec(player.name)?.[0]}
    </span>
  );
}
