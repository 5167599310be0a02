import type { GameListing, OptionField } from '@turnhall/shared/protocol/game-listing';
import { useId, useState } from 'preact/hooks';
import type { OptionsFormProps } from '../../room/game-entry.ts';
import { Choices } from '../../ui/choices.tsx';
import { Form } from '../../ui/form.tsx';
import { language } from '../../words/language.ts';

function Field({
  field,
  value,
  onChange,
}: {
  field: OptionField;
  value: unknown;
  onChange(value: unknown): void;
}) {
  const id = useId();
  const { kind, labels, choices = [], min, max, isWhole } = field;
  const [label = '', ...named] = labels[language()] ?? [];
  if (kind === 'choice') {
    return (
      <Choices legend={label} values={choices} chosen={value} onChoose={onChange}>
        {(choice) => named[choices.indexOf(choice)]}
      </Choices>
    );
  }
  if (kind === 'boolean') {
    return (
      <label class="check">
        <input
          type="checkbox"
          checked={value === true}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
        {label}
      </label>
    );
  }
  // An empty field leaves the option to its default.
  const read = (text: string) => (text === '' ? undefined : kind === 'number' ? Number(text) : text);
  const type =
    kind === 'number'
      ? ({ type: 'number', min, max, step: isWhole ? 1 : 'any' } as const)
      : ({ type: 'text' } as const);
  return (
    <div>
      <label class="label" for={id}>
        {label}
      </label>
      <input
        id={id}
        class="field"
        {...type}
        defaultValue={`${value ?? ''}`}
        onInput={({ currentTarget }) => onChange(read(currentTarget.value))}
      />
    </div>
  );
}

/** A form made from a game's schema of options. Whoever opens a room takes its first seat. */
export function OptionsForm({
  listing,
  seat,
  initial,
  isSeatless,
  onSubmit,
  children,
}: OptionsFormProps & { listing: GameListing; seat?: string }) {
  const [options, setOptions] = useState<Record<string, unknown>>({ ...listing.defaults, ...initial });
  return (
    <Form class="stack" onSubmit={() => onSubmit({ options, seat: isSeatless ? undefined : seat })}>
      {listing.fields.map((field) => (
        <Field
          key={field.name}
          field={field}
          value={options[field.name]}
          onChange={(value) => setOptions({ ...options, [field.name]: value })}
        />
      ))}
      {children}
    </Form>
  );
}
