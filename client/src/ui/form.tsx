import type { ComponentChildren } from 'preact';

/** The key code of an input method's own keys. Safari ends a composition before it reports the Enter. */
const IME_KEY = 229;

interface FormProps {
  class?: string;
  onSubmit(): void;
  children: ComponentChildren;
}

/** A form that is not sent by the Enter that finishes a Korean syllable. */
export function Form({ class: className, onSubmit, children }: FormProps) {
  return (
    <form
      class={className}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && (event.isComposing || event.keyCode === IME_KEY)) event.preventDefault();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
