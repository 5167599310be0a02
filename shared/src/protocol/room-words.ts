import { type GameWords, isDraw, type Outcome } from '../contract/game.ts';
import type { Language } from '../languages/language.ts';
import { type KeysIn, makeTranslator } from '../languages/translator.ts';
import type { ApiError, ErrorCode } from './errors.ts';
import type { RoomReason } from './refusals.ts';
import type { RoomEvent, SeatState } from './state.ts';

/** This fails to compile if the catalogue lacks one of these keys. */
export type RequiredKeys = KeysIn<'rooms', `error.${ErrorCode}` | `refusal.${RoomReason}`>;

/** Sentences for everything that a room says, whatever its game. */
export function makeRoomWords(language: () => Language) {
  const t = makeTranslator('rooms', language);

  function error({ code, message, reason = '', retryAfterMs, limit }: ApiError, game?: GameWords): string {
    if (limit !== undefined) return t('error.over-limit', { limit });
    // An outside game may have no words for a refusal but its own message.
    const byRules = (game && code === 'illegal-action' && message) || undefined;
    const cause = game?.refusal(reason) ?? byRules ?? t.find(`refusal.${reason}`) ?? t(`error.${code}`);
    if (retryAfterMs === undefined) return cause;
    const seconds = Math.ceil(retryAfterMs / 1000);
    return seconds < 120
      ? t('retry.seconds', { cause, count: seconds })
      : t('retry.minutes', { cause, count: Math.ceil(seconds / 60) });
  }

  /** Who won, as a headline. */
  function result({ winner, reason, ranking = [] }: Outcome, game: GameWords): string {
    if (winner !== undefined) return t('result.win', { name: game.team(winner) });
    if (ranking.length > 1) return t('result.shared', { names: ranking[0]?.map(game.team).join(', ') ?? '' });
    return t(isDraw({ reason }) ? 'result.draw' : 'result.none');
  }

  /** How it ended, as a sentence. */
  function reason(outcome: Outcome, game: GameWords): string {
    const isVoid = outcome.winner === undefined;
    return (
      game.outcome(outcome) ??
      (isVoid && outcome.reason === 'abandoned' ? t('outcome.deserted') : undefined) ??
      (isVoid && outcome.reason === 'forfeit' ? t('outcome.double-forfeit') : undefined) ??
      t.find(`outcome.${outcome.reason}`) ??
      t('outcome.unknown')
    );
  }

  function event(event: RoomEvent, game: GameWords): string {
    switch (event.type) {
      case 'start':
        return t('event.start');
      case 'end':
        return t('result.with-reason', { result: result(event, game), reason: reason(event, game) });
      case 'offer':
        return t(`event.offer.${event.what}`, { name: game.team(event.team) });
      case 'decline':
      case 'offer-withdrawn':
      case 'offer-lapsed':
        return t(`event.${event.type}.${event.what}`);
      case 'options-changed':
        return t('event.options-changed');
      case 'adjudicated':
        return t('event.adjudicated', { by: event.by });
      case 'removed':
        return t('event.removed', { name: event.player.name, by: event.by });
      case 'renamed':
        return t('event.renamed', { name: event.player.name, from: event.from, by: event.by });
      case 'takeback':
        return t('event.takeback', { count: event.plies });
      case 'resign':
      case 'host':
      case 'stand-in':
      case 'return':
      case 'turn-away':
      case 'request-lapsed':
      case 'called-off':
        return t(`event.${event.type}`, { name: event.player.name });
      case 'take-over':
      case 'give-up':
      case 'seat-freed':
        return t(`event.${event.type}`, { name: event.player.name, seat: game.seat(event.seat) });
      case 'timeout':
      case 'seat-skipped':
        return t(`event.${event.type}`, { name: game.seat(event.seat) });
      case 'side-out':
        return t('event.side-out', { name: game.team(event.team) });
      case 'delay':
        return t('event.delay', { count: Math.max(1, Math.round(event.ms / 1000)) });
    }
  }

  /** The time left of a slow turn, rounded down; nothing in its last hour, which is counted like a clock. */
  function daysLeft(ms: number): string | undefined {
    const minutes = Math.floor(ms / 60_000);
    const hours = Math.floor(minutes / 60);
    if (hours >= 24) return t('left.days', { days: Math.floor(hours / 24), hours: hours % 24 });
    return hours > 0 ? t('left.hours', { hours, minutes: minutes % 60 }) : undefined;
  }

  /** Who is in a seat: a person's name, or a bot's. */
  function holder({ player, bot }: SeatState): string | undefined {
    return player?.name ?? t.find(`bot.${bot}`);
  }

  return { error, result, reason, event, daysLeft, holder };
}
