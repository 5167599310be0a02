import '../club/club.css';
import './tournament.css';
import { mdiAccountGroupOutline, mdiAccountPlusOutline } from '@mdi/js';
import type { Game } from '@turnhall/shared/contract/game';
import { parseTournamentCode } from '@turnhall/shared/protocol/room-code';
import { entryRefusalOf } from '@turnhall/shared/tournaments/schedule';
import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useRoute } from 'preact-iso/router';
import { useEngagement } from '../../browser/attention.ts';
import { localPath } from '../../browser/page-facts.ts';
import { findGame } from '../../games/list.ts';
import { loadRules } from '../../room/load-rules.ts';
import { clubPath, tournamentPath } from '../../room/room-path.ts';
import type { Session } from '../../session/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { t as page } from '../../words/page-words.ts';
import { EnterForm } from '../club/entering.tsx';
import { ClubInvitation } from '../club/organising.tsx';
import {
  t as clubWords,
  ExportLink,
  FullScreenButton,
  isUnknown,
  Section,
  tournamentTitle,
  Unjoined,
} from '../club/parts.tsx';
import { NextStep } from './next-step.tsx';
import { Bracket, CrossTable } from './overview.tsx';
import { durationText, t } from './parts.tsx';
import { RoundSection } from './round.tsx';
import { Podium, Standings } from './standings.tsx';
import { type Tournament, useTournament } from './use-tournament.ts';

const PAGE_MS = 15_000;

function describe({ name, game: id, options, format, rounds, minutes, rated }: Tournament): string {
  const game = findGame(id);
  const parts = [
    name && (game?.title() ?? id),
    name && t(`format.${format}`),
    game?.describe(options),
    rounds && t('rounds.count', { count: rounds }),
    minutes && durationText(60_000 * minutes),
    !rated && clubWords('start.friendly'),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A page that fills the screen is on a projector. It turns over by itself, and must not go to its owner's game. */
function useProjector(page: RefObject<HTMLElement | null>): void {
  const [isOn, setOn] = useState(false);
  useEngagement(isOn);
  useEffect(() => {
    const note = () => setOn(document.fullscreenElement !== null);
    document.addEventListener('fullscreenchange', note);
    return () => document.removeEventListener('fullscreenchange', note);
  }, []);
  useEffect(() => {
    const shown = page.current;
    if (!isOn || !shown) return undefined;
    const timer = setInterval(() => {
      const isAtEnd = shown.scrollTop + shown.clientHeight >= shown.scrollHeight - 1;
      shown.scrollTo(0, isAtEnd ? 0 : shown.scrollTop + 0.85 * shown.clientHeight);
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, [isOn]);
}

function Joined({ tournament }: { tournament: Tournament }) {
  const { code, club, state, status, format, round } = tournament;
  const root = useRef<HTMLDivElement>(null);
  const [isInviting, setInviting] = useState(false);
  const [rules, setRules] = useState<Game>();
  const game = findGame(tournament.game);
  // The page is whole without the sides' names and the estimate.
  useEffect(() => void (game && loadRules(game).then(setRules, () => {})), [game]);
  usePageTitle(tournamentTitle(state));
  useProjector(root);
  const invitation = <ClubInvitation club={club} path={tournamentPath(code)} />;
  const formats = game?.formats?.includes('pgn') ? (['csv', 'pgn', 'trf'] as const) : (['csv'] as const);
  const isEnterable = entryRefusalOf(state, 1) === undefined;
  return (
    <div ref={root} class="tournament club stack">
      <div class="club-top">
        <div>
          <h1>{tournamentTitle(state)}</h1>
          <p class="hint">{describe(tournament)}</p>
        </div>
        <div class="club-buttons not-printed">
          <button type="button" class="button small off-projector" onClick={() => setInviting(true)}>
            <Icon path={mdiAccountPlusOutline} />
            {page('room.invite')}
          </button>
          <a class="button small off-projector" href={clubPath(club.code)}>
            <Icon path={mdiAccountGroupOutline} />
            {t('club')}
          </a>
          <FullScreenButton of={root} />
        </div>
      </div>
      {club.announcement && (
        <p class="notice not-printed" role="status">
          {club.announcement.text}
        </p>
      )}
      {!club.own && isEnterable && (
        <div class="not-printed off-projector">
          <EnterForm
            club={club}
            title={t('enter.title')}
            onEntered={() => tournament.send({ type: 'enter' })}
          />
        </div>
      )}
      <div class="tournament-columns">
        <div class="stack not-printed">
          {status === 'ended' ? (
            <Podium tournament={tournament} />
          ) : (
            <NextStep tournament={tournament} rules={rules} />
          )}
          {format === 'knockout' && round > 0 ? (
            <Bracket tournament={tournament} />
          ) : (
            <Standings tournament={tournament} />
          )}
        </div>
        {status === 'open' && <Section title={clubWords('invite.title')}>{invitation}</Section>}
        {round > 0 && (
          <div class="stack">
            <RoundSection tournament={tournament} rules={rules} />
            <div class="stack not-printed off-projector">
              {format === 'knockout' ? (
                <Standings tournament={tournament} />
              ) : (
                <CrossTable tournament={tournament} />
              )}
              <div class="club-buttons">
                {formats.map((each) => (
                  <ExportLink key={each} of={`tournaments/${code}`} format={each}>
                    {t(`file.${each}`)}
                  </ExportLink>
                ))}
              </div>
            </div>
          </div>
        )}
      </div>
      {isInviting && (
        <Dialog title={clubWords('invite.title')} onClose={() => setInviting(false)}>
          {invitation}
        </Dialog>
      )}
    </div>
  );
}

export function TournamentPage({ session }: { session: Session }) {
  const code = parseTournamentCode(localPath(useRoute().path));
  const { tournament, error, isGone } = useTournament(session, code);
  if (!tournament || isUnknown(error))
    return <Unjoined error={error} isGone={isGone} title={t('lost')} hint={t('lost-hint')} />;
  return <Joined key={code} tournament={tournament} />;
}
