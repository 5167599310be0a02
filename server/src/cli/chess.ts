import { BOT_LEVELS } from '@turnhall/shared/contract/game';
import { RULES } from '@turnhall/shared/games/chess/variants';
import { columns, oneOf, parseArguments } from './arguments.ts';
import { LineEditor } from './terminal/line-editor.ts';
import { LocalChess } from './terminal/local-chess.ts';
import { READER_FLAGS, READER_HELP, readerOf } from './terminal/reader.ts';

export const help = `Usage: turnhall chess [flags]

A game for two at one keyboard. Type start, move b2 b3, status or end.

${columns([['--rules RULES', 'original (capture the king), standard or chess960 (original)'], ['--bot easy|normal|hard', 'the computer plays Black'], ...READER_HELP])}`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArguments('chess', {
    args,
    options: { rules: { type: 'string' }, bot: { type: 'string' }, ...READER_FLAGS },
  });
  const game = new LocalChess(
    readerOf(values),
    oneOf('--rules', RULES, values.rules ?? 'original'),
    values.bot === undefined ? undefined : oneOf('--bot', BOT_LEVELS, values.bot),
  );
  const editor = new LineEditor();
  editor.print(...game.greeting());
  editor.setPrompt(game.prompt());
  for await (const line of editor.lines) {
    editor.print(...game.answer(line));
    if (game.hasEnded) break;
    editor.print(...game.reply());
    editor.setPrompt(game.prompt());
  }
  editor.close();
}
