import './rule-book.css';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Choices } from '../../../ui/choices.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import { type Chapter, ChapterView } from './chapter.tsx';

const t = wordsOf('guide');

/** A game's guide under one rule set. */
export interface Edition {
  /** How to win, in a sentence. */
  goal: string;
  /** What sets these rules apart. */
  character: string;
  chapters: Chapter[];
}

interface RuleBookProps<Rules extends string> {
  ruleSets: readonly Rules[];
  /** The room's, which come first. */
  own: Rules;
  nameOf(rules: Rules): string;
  editionOf(rules: Rules): Edition;
  cover: ComponentChildren;
  /** A class that may set `--disc` and `--on-disc`. */
  theme?: string;
}

/** A guide's pages: the goal, a switch between rule sets, and chapters of cards. */
export function RuleBook<Rules extends string>(props: RuleBookProps<Rules>) {
  const { ruleSets, own, nameOf, editionOf, cover, theme = '' } = props;
  const [rules, setRules] = useState(own);
  const id = useId();
  const { goal, character, chapters } = editionOf(rules);

  function jumpTo(index: number) {
    const heading = document.getElementById(`${id}-${index}`);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class={`guide stack ${theme}`} aria-label={nameOf(rules)} tabIndex={0}>
      <div class="guide-cover">
        <div aria-hidden="true">{cover}</div>
        <p>{goal}</p>
      </div>
      <Choices
        legend={t('rule-sets')}
        values={[own, ...ruleSets.filter((other) => other !== own)]}
        chosen={rules}
        onChoose={(chosen) => setRules(chosen)}
      >
        {(value) => (
          <>
            {nameOf(value)} {value === own && <small>{t('this-room')}</small>}
          </>
        )}
      </Choices>
      <div class="stack" aria-live="polite">
        {rules !== own && <p class="notice">{t('other-rules', { name: nameOf(own) })}</p>}
        <p>{character}</p>
      </div>
      <nav class="guide-contents" aria-label={t('contents')}>
        {chapters.map(({ title }, index) => (
          <button key={title} type="button" class="button small" onClick={() => jumpTo(index)}>
            {title}
          </button>
        ))}
      </nav>
      {chapters.map((chapter, index) => (
        <ChapterView key={chapter.title} id={`${id}-${index}`} {...chapter} />
      ))}
    </section>
  );
}
