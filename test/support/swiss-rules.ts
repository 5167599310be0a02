// The Swiss rules, written a second time and plainly, to check pairings against.

const gamesOf = (rounds, player) =>
  rounds.flatMap(({ games }) => games).filter(({ first, second }) => first === player || second === player);

const isWonBy = ({ first, result }, player) => result === (first === player ? '1-0' : '0-1');

export function pointsOf(rounds, player) {
  const scores = gamesOf(rounds, player).map((game) =>
    game.result === 'draw' ? 0.5 : Number(isWonBy(game, player)),
  );
  return scores.reduce((sum, each) => sum + each, rounds.filter(({ bye }) => bye === player).length);
}

/** As a text of `w` and `b`. */
function sidesOf(rounds, player) {
  const played = gamesOf(rounds, player).filter(({ forfeit }) => !forfeit);
  return played.map(({ first }) => (first === player ? 'w' : 'b')).join('');
}

const leadOf = (sides) => 2 * sides.replaceAll('b', '').length - sides.length;

export function dueSideOf(rounds, player) {
  const sides = sidesOf(rounds, player);
  const had = leadOf(sides) === 0 ? sides.at(-1) : leadOf(sides) > 0 ? 'w' : 'b';
  return { w: 'b', b: 'w' }[had];
}

/** Which of the first rules `round` breaks after `rounds`, in words. */
export function breachesOf(rounds, { games, bye }, isLast) {
  const breaches = [];
  if (
    bye &&
    (rounds.some((each) => each.bye === bye) ||
      gamesOf(rounds, bye).some((game) => game.forfeit && isWonBy(game, bye)))
  )
    breaches.push(`${bye} has had a free point`);
  for (const { first, second } of games) {
    if (gamesOf(rounds, first).some((game) => !game.forfeit && [game.first, game.second].includes(second)))
      breaches.push(`${first} and ${second} have met`);
    for (const [player, side] of [
      [first, 'w'],
      [second, 'b'],
    ]) {
      const sides = sidesOf(rounds, player) + side;
      const isExcused = isLast && pointsOf(rounds, player) > rounds.length / 2;
      if (!isExcused && (sides.endsWith(side.repeat(3)) || Math.abs(leadOf(sides)) >= 3))
        breaches.push(`${player} has the sides ${sides}`);
    }
  }
  return breaches;
}
