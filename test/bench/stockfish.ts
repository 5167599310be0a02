import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { findProgram } from '../../scripts/programs.js';

/** Nothing, if it is not installed. */
export async function openStockfish() {
  const program = findProgram('stockfish');
  if (!program) return undefined;
  const child = spawn(program, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  let lastScore = 0;
  async function ask(commands, answer) {
    child.stdin.write(`${commands.join('\n')}\n`);
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error('Stockfish has stopped.');
      const [, unit, amount] = / score (cp|mate) (-?\d+)/.exec(value) ?? [];
      if (unit) lastScore = unit === 'cp' ? Number(amount) : amount > 0 ? Infinity : -Infinity;
      const match = answer.exec(value);
      if (match) return match[1];
    }
  }
  const name = await ask(['uci'], /^id name (.*)/);
  return {
    name,
    ask,
    /** In hundredths of a pawn, for the side to move. */
    async score(fen, moves, depth) {
      await ask([`position fen ${fen} moves ${moves.join(' ')}`, `go depth ${depth}`], /^(bestmove)/);
      return lastScore;
    },
    stop: () => child.stdin.end('quit\n'),
  };
}

/** Stockfish as an opponent, if it is installed. */
export async function startStockfish(elo, moveMs) {
  const { name, ask, stop } = (await openStockfish()) ?? {};
  if (!name) return undefined;
  await ask(
    ['setoption name UCI_LimitStrength value true', `setoption name UCI_Elo value ${elo}`, 'isready'],
    /^(readyok)/,
  );
  return {
    name: `${name} at UCI_Elo ${elo}`,
    choose: async ({ events }) => ({
      type: 'move',
      move: await ask(
        [`position startpos moves ${events.map(({ uci }) => uci).join(' ')}`, `go movetime ${moveMs}`],
        /^bestmove (\S+)/,
      ),
    }),
    stop,
  };
}
