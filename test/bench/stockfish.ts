import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { findProgram } from '../../scripts/programs.js';

/** Stockfish as an opponent, if it is installed. */
export async function startStockfish(elo, moveMs) {
  const program = findProgram('stockfish');
  if (!program) return undefined;
  const child = spawn(program, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function ask(commands, answer) {
    child.stdin.write(`${commands.join('\n')}\n`);
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error('Stockfish has stopped.');
      const match = answer.exec(value);
      if (match) return match[1];
    }
  }
  const name = await ask(['uci'], /^id name (.*)/);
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
    stop: () => child.stdin.end('quit\n'),
  };
}
