import { CHAT_LENGTH, NAME_LENGTH } from '@turnhall/shared/protocol/text-limits';

/** Sizes, which always hold: the default, and what it bounds. */
const SIZES = {
  maxMessageKb: [16, 'kB in a socket message or a JSON body'],
  maxNameLength: [NAME_LENGTH, 'characters in a name'],
  maxChatLength: [CHAT_LENGTH, 'characters in a chat line'],
  maxChatLines: [100, 'lines kept of each chat channel; a join gets half as many'],
  maxEventsInAnswer: [1000, 'events in one answer, which then says `more`'],
  maxRoomVersions: [20_000, 'versions of one room'],
  maxUnsentKb: [1024, 'kB waiting for a socket that does not read, which is then dropped'],
  maxPlayerTokens: [50, 'tokens of one player; one more ends the longest unused'],
  maxPlayerSubscriptions: [10, 'push subscriptions of one player; one more ends the oldest'],
  maxPlayerClubs: [50, 'clubs that one player is a member of'],
  maxClubMembers: [1000, 'members of a club'],
  maxClubTables: [2000, 'open tables of a club'],
  maxMemberChallenges: [10, 'unanswered challenges from one member'],
  maxClubTournaments: [10, 'open and running tournaments of a club'],
  maxTournamentEntrants: [500, 'entrants of a tournament'],
  maxArenaGames: [10_000, 'games of an arena, which then pairs no more'],
  maxImportMb: [10, 'MB in a PGN upload; four such may be under way at once'],
  maxImportGames: [5000, 'games in a PGN upload'],
  maxVariationDepth: [100, 'depth of variations in a PGN upload'],
} as const;

/** Counts, which `RATE_LIMITS=off` lifts. */
const COUNTS = {
  maxSocketRooms: [50, 'rooms, clubs and tournaments that one socket is in'],
  maxAddressJoins: [3000, 'rooms that the sockets of one address are in, added up'],
  maxAddressSockets: [600, 'open sockets of one address'],
  maxAddressConnections: [2000, 'open TCP connections of one address, where no proxy is trusted'],
} as const;

const SECOND = 1;
const MINUTE = 60;
const HOUR = 3600;

/**
 * Rates, which `RATE_LIMITS=off` lifts: the default, what it counts, and in how many seconds.
 * Those for an address leave room for a class of 60 behind it.
 */
export const RATES = {
  rateSocketRequests: [200, 'requests a second from one socket', SECOND],
  ratePlayerCommands: [100, 'commands a second from one player', SECOND],
  rateAddressRequests: [1500, 'requests a second from one address, over sockets and HTTP', SECOND],
  rateAddressCopies: [5000, 'copies a second of what one address sends, to its own sockets', SECOND],
  rateAddressHistory: [200_000, 'versions read back in ten seconds for one address', 10 * SECOND],
  rateAddressWrites: [200_000, 'commands and joins an hour from one address', HOUR],
  rateAddressChatKb: [5000, 'kB of chat an hour from one address', HOUR],
  rateAddressConnections: [1200, 'new sockets a minute from one address', MINUTE],
  ratePlayerChat: [20, 'chat lines in ten seconds from one player', 10 * SECOND],
  rateAddressPlayers: [300, 'new players, tokens, keys and transfer links an hour from one address', HOUR],
  rateAddressKeys: [
    60,
    'wrong recovery keys, transfer codes and cards in ten minutes from one address',
    10 * MINUTE,
  ],
  ratePlayerSubscriptions: [60, 'push subscriptions saved a minute by one player', MINUTE],
  ratePlayerNotices: [30, 'push notifications an hour to one player about one room', HOUR],
  ratePlayerRooms: [30, 'new rooms a minute from one player', MINUTE],
  rateAddressRooms: [2000, 'new rooms an hour from one address', HOUR],
  rateAddressClubs: [60, 'new clubs and tournaments an hour from one address', HOUR],
  rateAddressMisses: [
    300,
    'wrong codes of rooms, clubs and tournaments in ten minutes from one address',
    10 * MINUTE,
  ],
  rateAddressExports: [600, 'exports a minute from one address', MINUTE],
  rateAddressClubExports: [
    20,
    'exports of a whole club or tournament in ten minutes from one address',
    10 * MINUTE,
  ],
  ratePlayerImports: [10, 'uploads a minute from one player', MINUTE],
  rateAddressImports: [600, 'uploads an hour from one address', HOUR],
  rateAddressImportedGames: [50_000, 'imported games a day from one address', 24 * HOUR],
  rateAddressImportedMoves: [500_000, 'imported moves a day from one address', 24 * HOUR],
} as const;

export const LIMITS = { ...SIZES, ...COUNTS, ...RATES };

export type RateName = keyof typeof RATES;
export type Limits = Record<keyof typeof LIMITS, number>;
