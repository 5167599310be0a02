import './avatar.css';
import type { Player } from '@turnhall/shared/protocol/state';

function hueOf(id: string): number {
  return [...id].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
}

/** A player's token: their initial, on a colour that stays with them through a change of name. */
export function Avatar({ player }: { player: Player }) {
  const [initial] = new Intl.Segmenter().segment(player.name);
  return (
    <span class="avatar" style={{ '--hue': hueOf(player.id) }} aria-hidden="true">
      {initial?.segment}
    </span>
  );
}
