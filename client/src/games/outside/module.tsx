import './outside.css';
import type { Game, GameWords } from '@turnhall/shared/contract/game';
import { labelOf } from '@turnhall/shared/contract/plain-text';
import type { ScreenModule } from '@turnhall/shared/contract/screen';
import type { GameListing } from '@turnhall/shared/protocol/game-listing';
import type { RoomState } from '@turnhall/shared/protocol/state';
import { WaitingRoom } from '../../room/duel/waiting-room.tsx';
import type { GameModule, OptionsFormProps, PictureProps } from '../../room/game-entry.ts';
import { TeamLobby } from '../../room/team/team-lobby.tsx';
import { language } from '../../words/language.ts';
import { loadVersions } from './code.ts';
import { OptionsForm } from './options-form.tsx';
import { Screen, type Version } from './screen.tsx';

const isScreen = (module: unknown): module is ScreenModule<Game, HTMLElement> =>
  typeof Object(module).default === 'function';

async function withScreen(rules: Game): Promise<Version> {
  const screen = await rules.screen?.();
  if (screen === undefined || isScreen(screen)) return { rules, screen };
  throw new Error(`The screen of ${rules.id} must export a function as its default.`);
}

/** A game with no word for a seat or a team gives its id, which reads better with a capital. */
function wordsOf(rules: Game): GameWords {
  const text = () => rules.text(language());
  const named = (id: string, name: string) => (name === id ? labelOf(id) : name);
  return {
    team: (team) => named(team, text().team(team)),
    seat: (seat) => named(seat, text().seat(seat)),
    refusal: (reason) => text().refusal(reason),
    outcome: (outcome) => text().outcome(outcome),
  };
}

/** Once a game is on, a side of one seat goes by its person's name. */
function teamNames({ seats, status }: RoomState, words: GameWords): Partial<GameWords> {
  function team(id: string): string {
    const [seat, another] = Object.values(seats).filter((each) => each.team === id);
    if (!seat || another || status === 'lobby') return words.team(id);
    return seat.player?.name ?? words.team(id);
  }
  return { team };
}

/** Everything that a room needs of an outside game, made from its rules. */
export async function loadModule(listing: GameListing): Promise<GameModule> {
  const versions = await Promise.all((await loadVersions(listing)).map(withScreen));
  const latest = versions.reduce((_, each) => each);
  const versionOf = (number: number) => versions.find(({ rules }) => rules.version === number) ?? latest;
  const words = wordsOf(latest.rules);
  const Form = (props: OptionsFormProps) => (
    <OptionsForm {...props} listing={listing} seat={latest.rules.seats[0]?.id} />
  );
  const SeatArt = ({ seat }: { seat: string }) => (
    <span class="seat-number" aria-hidden="true">
      {1 + latest.rules.seats.findIndex(({ id }) => id === seat)}
    </span>
  );
  return {
    words,
    namesIn(state) {
      const own = wordsOf(versionOf(state.rulesVersion).rules);
      return { ...own, ...teamNames(state, own) };
    },
    OptionsForm: Form,
    Lobby: ({ room }) =>
      room.state.policy.start === 'when-seated' ? (
        <WaitingRoom room={room} SeatArt={SeatArt} />
      ) : (
        <TeamLobby
          room={room}
          looks={{ SeatArt }}
          OptionsForm={listing.fields.length > 0 ? Form : undefined}
        />
      ),
    Screen: ({ room }) => (
      <Screen room={room} listing={listing} version={versionOf(room.state.rulesVersion)} />
    ),
    loadGuide:
      async () =>
      ({ rulesVersion }) => (
        <>
          {versionOf(rulesVersion)
            .rules.text(language())
            .rules?.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
        </>
      ),
  };
}

export async function loadPicture(listing: GameListing) {
  const rules = (await loadVersions(listing)).reduce((_, each) => each);

  /** A list does not say which version a view is of, and the latest may not understand an earlier one's. */
  function linesOf({ view, team }: PictureProps): string[] {
    try {
      return rules.text(language()).picture(view, { team, colour: false, nameOf: String });
    } catch {
      return [];
    }
  }

  return {
    Picture: (props: PictureProps) => (
      <span class="small-picture" aria-hidden="true">
        <span>{linesOf(props).join('\n')}</span>
      </span>
    ),
  };
}
