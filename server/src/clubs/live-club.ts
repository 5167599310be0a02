import { findGame } from '@turnhall/shared/contract/game';
import { busyMembers, CLUB_NAME_LENGTH, clubRefusalOf, membersAt } from '@turnhall/shared/protocol/club';
import { type Answer, type Failure, fail, isFailure } from '@turnhall/shared/protocol/errors';
import type { Answers } from '@turnhall/shared/protocol/messages';
import type { CheckedClubCommand } from '@turnhall/shared/protocol/schemas';
import type { TournamentPlan } from '@turnhall/shared/protocol/tournament';
import type { Note } from '../cluster/notes.ts';
import { unlessShort } from '../limits/refusals.ts';
import { makeMessage, type Viewer } from '../log/broadcaster.ts';
import type { Driver } from '../log/command-processor.ts';
import { nextSlice, SLICE_ROWS } from '../log/entries.ts';
import { LiveLog } from '../log/live-log.ts';
import type { Change } from '../log/model.ts';
import type { VersionedLog } from '../log/versioned-log.ts';
import { checkGame } from '../rooms/decide/input.ts';
import type { RoomContext } from '../rooms/room-model.ts';
import { SerialQueue } from '../system/serial-queue.ts';
import { Throttle } from '../system/timers.ts';
import type { Cards } from './cards.ts';
import { type ClubSender, type ClubTypes, jobPrefixOf, roomsOpenedBy } from './club-model.ts';
import { ClubPresence } from './club-presence.ts';
import type { Club, Command, Facts, Input, Receipt } from './decide.ts';
import { Ladder } from './ladder.ts';
import { checkTeams, planTables, withOpenTables } from './tables.ts';

const PRESENCE_EVERY_MS = 1000;

/** A club's ladders, brought up to date from its stored results when they are asked for. */
class Ladders {
  #byGame = new Map<string, Ladder>();
  readonly #queue = new SerialQueue();
  #read = { v: 0, count: 0 };
  #corrections = 0;

  constructor(private readonly context: RoomContext) {}

  of({ code, results, corrections }: Club, game: string): Promise<Ladder> {
    const count = Object.values(results).reduce((sum, each) => sum + each, 0);
    return this.#queue.run(async () => {
      // Every rating since a corrected game may rest on it.
      if (corrections > this.#corrections)
        [this.#byGame, this.#read, this.#corrections] = [new Map(), { v: 0, count: 0 }, corrections];
      while (this.#read.count < count) {
        const rows = await this.context.store.clubs.resultsAfter(code, this.#read.v, SLICE_ROWS);
        for (const { v, result } of rows) {
          const ladder = this.#byGame.get(result.game) ?? new Ladder();
          this.#byGame.set(result.game, ladder);
          ladder.add(result);
          this.#read = { v, count: this.#read.count + 1 };
        }
        if (rows.length < SLICE_ROWS) break;
        await nextSlice(this.context);
      }
      return this.#byGame.get(game) ?? new Ladder();
    });
  }
}

/** The command with its options' defaults filled in and its teams in order, or what is wrong with its texts or its game. */
function checkCommand(
  { games, settings }: RoomContext,
  command: CheckedClubCommand,
): CheckedClubCommand | Failure {
  const unlessName = (name = '') => unlessShort('command.name', name, settings.maxNameLength);
  switch (command.type) {
    case 'enter':
    case 'rename':
      return unlessName(command.name) ?? command;
    case 'add':
      return command.names.map(unlessName).find(Boolean) ?? command;
    case 'settings':
      return unlessShort('command.name', command.name ?? '', CLUB_NAME_LENGTH) ?? command;
    case 'announce':
      return unlessShort('command.text', command.text, settings.maxChatLength) ?? command;
    case 'table':
    case 'pair': {
      const checked = checkGame(games, command);
      if (isFailure(checked)) return checked;
      const { game, options } = checked;
      if (command.type === 'pair') return { ...command, options };
      const teams = checkTeams(game, command.teams);
      return isFailure(teams) ? teams : { ...command, ...teams, options };
    }
    default:
      return command;
  }
}

function makeDriver(
  context: RoomContext,
  log: VersionedLog<ClubTypes>,
  cards: Cards,
  ladders: Ladders,
): Driver<ClubTypes> {
  async function observe({ id, card }: ClubSender, command: Command): Promise<Facts> {
    const club = log.state;
    if (command.type === 'tournament') return { tournament: context.entropy.tournamentCode() };
    if (command.type === 'enter') {
      return card === undefined
        ? { name: command.name ?? (await context.store.players.nameOf(id)) }
        : { cardOf: await cards.memberOf(club, card) };
    }
    if ((command.type !== 'table' && command.type !== 'pair') || clubRefusalOf(club, id, command)) return {};
    const game = findGame(context.games, command.game);
    if (!game) return {};
    const slow = game.timing(Object(command.options)).kind === 'days' || undefined;
    let plan = command.type === 'table' ? [command.teams] : [];
    if (command.type === 'pair') {
      const [ladder, busy] = [await ladders.of(club, game.id), busyMembers(club, slow)];
      const free = [...new Set(command.members)].filter((member) => !busy.has(member));
      const formOf = withOpenTables(club, game.id, (member) => ladder.formOf(member));
      plan = planTables(game, free, command.inTeams === true, formOf);
    }
    return { tables: plan.map((teams) => ({ room: context.entropy.roomCode(), teams, slow })) };
  }

  return {
    observe,
    charge: (sender, command) =>
      sender.charge(command.type === 'pair' ? command.members.length >> 1 : Number(command.type === 'table')),
  };
}

/** A club in memory: it answers each request of the protocol, and keeps its presence in step across nodes. */
export class LiveClub extends LiveLog<ClubTypes> {
  readonly #ladders: Ladders;
  readonly #presence: ClubPresence;
  readonly #presenceNews: Throttle;

  constructor(
    protected override readonly context: RoomContext,
    log: VersionedLog<ClubTypes>,
    private readonly cards: Cards,
  ) {
    const ladders = new Ladders(context);
    super(context, log, makeDriver(context, log, cards, ladders));
    this.#ladders = ladders;
    this.#presence = new ClubPresence(context.bus, log.state.code, this.broadcaster.viewers);
    this.#presenceNews = new Throttle(context.clock, PRESENCE_EVERY_MS, () => this.#tellPresence());
  }

  override get isGone(): boolean {
    return this.log.state.deleted === true;
  }

  /** The answer waits for a first attempt at what the command asks of the club's rooms. */
  async command(
    sender: ClubSender,
    id: string,
    given: CheckedClubCommand,
  ): Promise<Answer<Answers['club:command']>> {
    const command = checkCommand(this.context, given);
    if (isFailure(command)) return command;
    const card = command.type === 'enter' ? command.card : undefined;
    const logged = card === undefined ? command : { type: 'enter' as const, card: '' };
    const answer: Answer<{ v: number } & Receipt> = await this.processor.submit(
      { ...sender, card },
      id,
      logged,
    );
    if (!answer.ok) return answer;
    const { code } = this.log.state;
    await this.context.jobs.attempted(jobPrefixOf(code, answer.v));
    // By the stored answer alone: a command that comes again under an old id may name anyone.
    const { cardFor, cardsFor, ...rest } = answer;
    const cardOf = (member: string) => this.cards.make(code, member, answer.v);
    return {
      ...rest,
      card: cardFor && (await cardOf(cardFor)),
      cards: cardsFor && (await Promise.all(cardsFor.map(cardOf))),
    };
  }

  /** Made in the club's own commit, so that the limit on its tournaments holds on any number of nodes. */
  async makeTournament(
    sender: ClubSender,
    id: string,
    plan: TournamentPlan,
  ): Promise<Answer<Answers['tournament:create']>> {
    const answer: Answer<Receipt> = await this.processor.submit(sender, `tournament:${id}`, {
      type: 'tournament',
      plan,
    });
    if (!answer.ok) return answer;
    return answer.tournament
      ? { ok: true, tournament: answer.tournament }
      : fail('bad-request', 'id: is another command’s');
  }

  async join(viewer: Viewer): Promise<Answers['club:join']> {
    const joined = await this.watch(viewer);
    this.#presenceNews.ask();
    return { ...joined, here: [...this.#presence.here], now: this.context.clock.now() };
  }

  override leave(viewer: Viewer): void {
    super.leave(viewer);
    this.#presenceNews.ask();
  }

  /** A game's ladder, and the roster that goes with it. It is worked out beside the club's queue, and holds nobody up. */
  async ladder(game: string): Promise<{ ladder: Ladder; club: Club }> {
    const club = await this.processor.read(() => this.log.state);
    return { ladder: await this.#ladders.of(club, game), club };
  }

  override stop(): void {
    super.stop();
    this.#presenceNews.stop();
  }

  override onReconcile(): void {
    if (this.#presence.forgetDeadNodes()) this.#presenceNews.ask();
  }

  override onBusRestored(): void {
    this.onSubscribed();
  }

  protected override onSubscribed(): void {
    this.#presence.announce({ always: true, asks: true });
  }

  protected override onUnsubscribed(): void {
    this.#presence.announce();
    this.#presence.forgetOtherNodes();
  }

  protected override onNote(note: Note, node: string): void {
    if (note.kind === 'presence') {
      this.#presence.noteElsewhere(node, note.players);
      if (note.asks) this.#presence.announce({ always: true });
      this.#presenceNews.ask();
    } else super.onNote(note, node);
  }

  protected override onChange(before: Club, change: Change<ClubTypes>, input: Input): void {
    super.onChange(before, change, input);
    const { members, tables } = change.state;
    if (before.members !== members) this.#presenceNews.ask();
    if (!this.log.isOwn && this.context.bus) return;
    for (const room of roomsOpenedBy(input)) {
      const players = membersAt(tables[room] ?? { teams: {} }).flatMap((id) => members[id]?.player ?? []);
      this.context.inboxNews.noteOpened(room, players);
    }
  }

  #tellPresence(): void {
    const { code: club, members } = this.log.state;
    if (this.isSubscribed) this.#presence.announce();
    const { came, went } = this.#presence.refresh(members);
    if (came.length + went.length === 0) return;
    const message = makeMessage('club:presence', { club, came, went });
    for (const viewer of this.broadcaster.viewers) viewer.send(message);
  }
}
