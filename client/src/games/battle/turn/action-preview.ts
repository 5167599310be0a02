import { figure } from '@turnhall/shared/battle/text';
import type { Forecast } from '@turnhall/shared/battle/unit';
import { wordsOf } from '../../../words/page-words.ts';

const t = wordsOf('battle');

/** What an action would do to a unit, as its card shows it. */
export interface Prospect {
  /** A figure or a word. */
  headline: string;
  notes: string[];
  /** The whole of it, for a screen reader. */
  words: string;
  /** For the HP bar. */
  forecast?: Forecast;
}

export function rangeOf({ least, most }: Pick<Forecast, 'least' | 'most'>): string {
  return least === most ? figure(most) : `${figure(least)}–${figure(most)}`;
}

export function forecastFigure(forecast: Forecast): string {
  // A range has no sign and no commas, so that it fits a card on the narrowest phone.
  if (forecast.least !== forecast.most) return `${forecast.least}–${forecast.most}`;
  if (forecast.kind === 'damage') return `−${figure(forecast.most)}`;
  return `${forecast.most < 0 ? '−' : '+'}${figure(Math.abs(forecast.most))}`;
}

export function describeForecast(forecast: Forecast, name: string): string {
  const amount = forecast.kind === 'boost' ? forecastFigure(forecast) : rangeOf(forecast);
  return t(`forecast.${forecast.kind}`, { amount, name });
}

/** The prospect of the unit that `forecast` is about, which has this name and HP. */
export function prospectOf(forecast: Forecast, name: string, hp: number): Prospect {
  const notes = forecast.kind === 'damage' && forecast.least >= hp ? [t('forecast.finishes')] : [];
  const words = [describeForecast(forecast, name), ...notes].join(', ');
  return { headline: forecastFigure(forecast), notes, words, forecast };
}
