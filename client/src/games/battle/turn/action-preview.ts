import { figure } from '@turnhall/shared/battle/text';
import type { Forecast } from '@turnhall/shared/battle/unit';
import { wordsOf } from '../../../words/page-words.ts';

const t = wordsOf('battle');

/** What an action would do to a unit, as its card shows it. */
export interface Prospect {
  /** A figure or a word, over the picture. */
  headline: string;
  note?: string;
  /** The whole of it, for a screen reader. */
  words: string;
  /** For the HP bar. */
  forecast?: Forecast;
}

function amountOf({ least, most }: Forecast): string {
  return least === most ? figure(most) : `${figure(least)}–${figure(most)}`;
}

export function forecastFigure(forecast: Forecast): string {
  return `${forecast.kind === 'heal' ? '+' : '−'}${amountOf(forecast)}`;
}

export function describeForecast(forecast: Forecast, name: string): string {
  return t(`forecast.${forecast.kind}`, { amount: amountOf(forecast), name });
}

/** The prospect of the unit that `forecast` is about, which has this name and HP. */
export function prospectOf(forecast: Forecast, name: string, hp: number): Prospect {
  const note = forecast.kind === 'damage' && forecast.least >= hp ? t('forecast.finishes') : undefined;
  const words = describeForecast(forecast, name);
  return { headline: forecastFigure(forecast), note, words: note ? `${words}, ${note}` : words, forecast };
}
