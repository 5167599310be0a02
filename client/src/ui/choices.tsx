import './choices.css';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface ChoicesProps<Value> {
  legend: string;
  values: readonly Value[];
  chosen: Value;
  onChoose(value: Value): void;
  children(value: Value): ComponentChildren;
}

/** Radio buttons that look like tiles. */
export function Choices<Value>({ legend, values, chosen, onChoose, children }: ChoicesProps<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend class="label">{legend}</legend>
      <div class="choices">
        {values.map((value, index) => (
          <label key={index} class="choice">
            <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
            {children(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
