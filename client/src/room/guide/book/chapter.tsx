import './chapter.css';
import type { ComponentChildren } from 'preact';

/** One thing to learn: a piece, a fighter, an action or a rule. */
export interface Card {
  art: ComponentChildren;
  title: string;
  tag?: string;
  figures?: [name: string, value: string][];
  text?: string;
}

export interface Chapter {
  title: string;
  lead?: string;
  /** Anything that is not a card, shown before them. */
  picture?: ComponentChildren;
  cards?: Card[];
  /** Puts each card's art above its words, where it has the room that a diagram needs. */
  isGallery?: boolean;
}

function CardView({ art, title, tag, figures, text }: Card) {
  return (
    <li class="guide-card">
      <div class="guide-art">{art}</div>
      <div>
        <h4>
          {title} {tag && <span class="tag">{tag}</span>}
        </h4>
        {figures && (
          <dl>
            {figures.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {text && <p>{text}</p>}
      </div>
    </li>
  );
}

export function ChapterView({ id, title, lead, picture, cards, isGallery }: Chapter & { id: string }) {
  return (
    <div class="guide-chapter">
      <h3 id={id} tabIndex={-1}>
        {title}
      </h3>
      {lead && <p>{lead}</p>}
      {picture}
      {cards && (
        <ul class="guide-cards" data-gallery={isGallery || undefined}>
          {cards.map((card) => (
            <CardView key={card.title} {...card} />
          ))}
        </ul>
      )}
    </div>
  );
}
