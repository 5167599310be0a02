import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from '@turnhall/shared/client/connection';
import { RoomClient } from '@turnhall/shared/client/room-client';
import { findGame, type Game, teamsOf } from '@turnhall/shared/contract/game';
import { describeAction } from '@turnhall/shared/contract/plain-text';
import type { Answer } from '@turnhall/shared/protocol/errors';
import { formatRoomCode } from '@turnhall/shared/protocol/room-code';
import type { Command, Request } from '@turnhall/shared/protocol/schemas';
import { namesIn, peopleOf, teamOf } from '@turnhall/shared/protocol/seating';
import type { Identity, RoomState } from '@turnhall/shared/protocol/state';
import { toPlainLine } from '@turnhall/shared/protocol/text-limits';
import { connect } from '../../library/remote/connect.ts';
import { CliError } from '../../system/errors.ts';
import { Commentary } from './commentary.ts';
import { LineEditor } from './line-editor.ts';
import type { Reader } from './reader.ts';
import { parseSlashCommand } from './slash-commands.ts';
import type { UciEngine } from './uci-engine.ts';

export interface Plan {
  server: string;
  games: readonly Game[];
  identity: Identity;
  /** A room's code, or what to make one from. */
  room: string | Request<'room:create'>;
  /** Absent for someone who only watches. With neither choice, they join the team that needs them most. */
  seating?: { seat?: string; team?: string };
  /** It makes the seat's moves, for one game. */
  engine?: UciEngine;
}

const RETRY_MS = 200;

interface Entered {
  client: RoomClient;
  commentary: Commentary;
}

/** A stay in a room, and in its rematches, from a terminal. */
export class Visit {
  readonly #connection: Connection;
  readonly #editor = new LineEditor();
  readonly #me: string;
  #entering: Promise<Entered>;
  #refreshPrompt = () => {};

  constructor(
    private readonly reader: Reader,
    private readonly plan: Plan,
  ) {
    this.#connection = connect(plan.server, plan.identity.token);
    this.#me = plan.identity.player.id;
    this.#entering = this.#open();
  }

  async run(): Promise<void> {
    const ticking = setInterval(() => this.#refreshPrompt(), 1000);
    try {
      await this.#entering;
      this.#connection.statusChanges.add((status) => {
        if (status === 'offline' || status === 'online') this.#editor.print(this.reader.t(`room.${status}`));
      });
      const { engine, seating } = this.plan;
      const typing = this.#readLines();
      // With no input at all, an engine plays on, and a spectator's output may go to a file.
      const staysToTheEnd = !this.#editor.isInteractive && (engine || !seating);
      const leaving = typing.then(async (hasQuit) => {
        if (!hasQuit && staysToTheEnd)
          await (await this.#entering).client.until(({ state }) => state?.outcome);
      });
      await Promise.race([
        leaving,
        ...(engine ? [engine.gone, this.#playWith(engine, await this.#entering)] : []),
      ]);
    } finally {
      clearInterval(ticking);
      this.#connection.close();
      this.#editor.close();
      (await this.#entering.catch(() => undefined))?.client.leave();
    }
  }

  /** Says whether it ended by a command, and not with the input. */
  async #readLines(): Promise<boolean> {
    for await (const line of this.#editor.lines) {
      if (/^\/(quit|exit)$/i.test(line.trim())) return true;
      if (line.trim()) await this.#handleLine(line.trim(), await this.#entering);
      this.#refreshPrompt();
    }
    return false;
  }

  async #playWith(engine: UciEngine, { client, commentary }: Entered): Promise<void> {
    for (;;) {
      const { state, events } = await client.until(
        ({ state }) => state && (state.outcome || commentary.actingSeat(state)),
      );
      const seat = state && commentary.actingSeat(state);
      if (!seat) return;
      const move = await engine.choose(state, events, this.#connection.time.now());
      // The turn is named, since a move may have been taken back while it thought.
      const answer = await client.send({
        type: 'act',
        seat,
        turn: state.turn,
        action: { type: 'move', move },
      });
      if (!answer.ok && answer.error.code === 'illegal-action')
        throw new CliError(this.reader.t('engine.illegal', { move: toPlainLine(move) }));
      if (!answer.ok) await sleep(answer.error.retryAfterMs ?? RETRY_MS);
    }
  }

  async #open(): Promise<Entered> {
    const { room, seating } = this.plan;
    if (typeof room === 'string') return this.#enter(room, seating);
    const created = await this.#connection.create(room);
    if (created.ok) return this.#enter(created.room, seating);
    // Only the server's own message names the option that is wrong.
    const { error } = created;
    throw new CliError(
      error.code === 'bad-request' ? toPlainLine(error.message) : this.reader.roomWords.error(error),
    );
  }

  async #enter(code: string, seating: Plan['seating']): Promise<Entered> {
    const { t, roomWords } = this.reader;
    const client = new RoomClient(this.#connection, code);
    let { state, error } = await client.until((snapshot) => snapshot.state ?? snapshot.error);
    // The client waits out a rate limit. One on wrong codes lasts minutes, and this code may be wrong too.
    while (error?.retryAfterMs !== undefined && error.reason !== 'rate-address-misses') {
      const told = error;
      this.#editor.print(t('room.held-up', { cause: roomWords.error(told) }));
      ({ state, error } = await client.until((snapshot) => snapshot.error !== told));
    }
    const game =
      state &&
      (findGame(this.plan.games, state.game, state.rulesVersion) ?? findGame(this.plan.games, state.game));
    if (!state || !game) {
      client.leave();
      throw new CliError(
        error ? roomWords.error(error) : toPlainLine(t('room.unknown-game', { game: state?.game ?? '' })),
      );
    }
    this.plan.engine?.check(state);
    const commentary = new Commentary(this.reader, game, this.#me);
    const entered = { client, commentary };
    const link = `${this.plan.server}/r/${client.code}`;
    this.#editor.print(
      t('room.heading', { title: commentary.text.title, room: formatRoomCode(client.code), link }),
    );
    if (seating && !teamOf(state.seats, this.#me)) {
      const command = seatCommand(state, teamsOf(game.seats), seating);
      if (command) this.#report(await client.send(command), entered);
      else if (state.status !== 'ended') this.#editor.print(t('room.watching'));
    }
    this.#refreshPrompt = () => {
      const status = commentary.status(client.snapshot.state ?? state, this.#connection.time.now());
      this.#editor.setPrompt(status ? `[${status}] > ` : '> ');
    };
    const tell = () => {
      const news = commentary.news(client.snapshot);
      if (news.length > 0) this.#editor.print(...news);
      this.#refreshPrompt();
      const { rematch, seats } = client.snapshot.state ?? state;
      const team = teamOf(seats, this.#me);
      if (!rematch || rematch === state.rematch) return;
      this.#editor.print(t('room.rematch', { room: formatRoomCode(rematch) }));
      stopTelling();
      client.leave();
      this.#entering = this.#enter(rematch, team ? { team } : undefined);
    };
    const stopTelling = client.changes.add(tell);
    tell();
    return entered;
  }

  async #handleLine(line: string, entered: Entered): Promise<void> {
    const { t } = this.reader;
    const { client, commentary } = entered;
    const [, word, rest = ''] = /^\/(\S*)\s*(.*)$/s.exec(line) ?? [];
    // A script's moves are all there at once, so each waits for its turn.
    if (word === undefined && this.plan.seating && !this.#editor.isInteractive) {
      await client.until(({ state }) => state && (state.outcome || commentary.actingSeat(state)));
    }
    const { state, chatClosed } = client.snapshot;
    if (!state) return;
    if (word === 'help') return this.#editor.print(t('room.help'));
    if (word === 'board') return this.#editor.print(...commentary.picture(state));
    // The usual advice to a spectator is to chat.
    if (word === undefined && chatClosed) return this.#editor.print(`[ERROR] ${t('room.chat-closed')}`);
    const command =
      word === undefined
        ? await this.#actOf(line, state, entered)
        : parseSlashCommand(word.toLowerCase(), rest, state, this.#me, commentary.text);
    if (typeof command === 'object') this.#report(await client.send(command), entered);
    else if (command !== '') this.#editor.print(`[ERROR] ${command ?? t('room.unknown')}`);
  }

  /** The command for a typed move, or why there can be none. That is empty once the choices have been listed. */
  async #actOf(
    line: string,
    state: RoomState,
    { client, commentary }: Entered,
  ): Promise<Command | string | undefined> {
    const { t, roomWords } = this.reader;
    if (!teamOf(state.seats, this.#me)) return t('room.spectator');
    const seat = commentary.actingSeat(state);
    if (!seat || !state.view)
      return roomWords.error({
        code: state.status === 'playing' ? 'not-your-turn' : 'wrong-status',
        message: '',
      });
    const { text } = commentary;
    const { view, turn } = state;
    const [parsed, prompt] = [text.parse(line, view, seat), text.prompt(view, seat)];
    if (parsed || prompt) return parsed ? { type: 'act', seat, turn, action: parsed } : prompt;
    const answer = await client.legal();
    const legal = (answer.ok && answer.actions[seat]) || [];
    const nameOf = namesIn(state.seats, text.seat);
    const labels = legal.map((action) =>
      toPlainLine(text.button?.(action, view, nameOf) ?? describeAction(action, nameOf)),
    );
    const index = labels.findIndex(
      (label, at) => line === `${at + 1}` || label.toLowerCase() === line.toLowerCase(),
    );
    if (index >= 0) return { type: 'act', seat, turn, action: legal[index] };
    this.#editor.print(...labels.map((label, at) => `  ${at + 1}. ${label}`));
    return '';
  }

  #report(answer: Answer<object>, { commentary }: Entered): void {
    if (!answer.ok)
      this.#editor.print(`[ERROR] ${this.reader.roomWords.error(answer.error, commentary.text)}`);
  }
}

function seatCommand(
  { seats, status }: RoomState,
  teams: string[],
  choice: { seat?: string; team?: string },
): Command | undefined {
  const among = (ids: string[], typed: string) =>
    ids.find((id) => id.toLowerCase() === typed.toLowerCase()) ?? typed;
  if (choice.seat) return { type: 'sit', seat: among(Object.keys(seats), choice.seat) };
  const open = teams.filter((team) =>
    Object.values(seats).some((seat) => seat.team === team && !seat.player),
  );
  const [neediest] = open.sort((a, b) => peopleOf(seats, a).length - peopleOf(seats, b).length);
  const team = choice.team ? among(teams, choice.team) : neediest;
  return team && status === 'lobby' ? { type: 'team', team } : undefined;
}
