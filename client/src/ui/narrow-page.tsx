import './narrow-page.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePageTitle } from './page-title.ts';

interface NarrowPageProps {
  title: string;
  /** A link beside the title. */
  aside: ComponentChildren;
  children: ComponentChildren;
}

/** One column under a title, which takes the focus so that a screen reader says where a link has led. */
export function NarrowPage({ title, aside, children }: NarrowPageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  usePageTitle(title);
  useLayoutEffect(() => {
    // Someone who comes back may have been put where they left off.
    if (!document.activeElement?.closest('.narrow-page')) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="narrow-page stack">
      <div class="narrow-page-top">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {aside}
      </div>
      {children}
    </div>
  );
}
