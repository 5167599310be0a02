import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from 'node:readline';

/** Reads lines, and prints above the one that is being typed. On a pipe it has no prompt and moves no cursor. */
export class LineEditor {
  readonly isInteractive = process.stdin.isTTY === true && process.stdout.isTTY === true;
  /** Ends with the input, and at Ctrl-C. */
  readonly lines: AsyncIterable<string>;
  readonly #readline: Interface;
  #open = true;

  constructor() {
    const { stdin: input, stdout } = process;
    this.#readline = createInterface({ input, output: this.isInteractive ? stdout : undefined, prompt: '' });
    // Made now, as it keeps only the lines that come after.
    const iterator = this.#readline[Symbol.asyncIterator]();
    this.lines = { [Symbol.asyncIterator]: () => iterator };
    this.#readline.on('close', () => {
      this.#open = false;
    });
    const quit = () => {
      if (this.isInteractive) stdout.write('\n');
      process.exit(0);
    };
    this.#readline.on('SIGINT', quit);
    process.on('SIGINT', quit);
    // Whoever was reading has had enough, as `head` does.
    stdout.on('error', () => process.exit(0));
  }

  print(...lines: string[]): void {
    const { stdout } = process;
    const text = lines.map((line) => `${line}\n`).join('');
    if (!this.isInteractive || !this.#open) {
      stdout.write(text);
      return;
    }
    const { rows } = this.#readline.getCursorPos();
    moveCursor(stdout, 0, -rows);
    cursorTo(stdout, 0);
    clearScreenDown(stdout);
    // Redrawing first goes up by as many rows as a long line had wrapped over.
    stdout.write(text + '\n'.repeat(rows));
    this.#readline.prompt(true);
  }

  setPrompt(prompt: string): void {
    if (!this.isInteractive || !this.#open) return;
    this.#readline.setPrompt(prompt);
    this.#readline.prompt(true);
  }

  close(): void {
    if (this.isInteractive) cursorTo(process.stdout, 0, undefined, () => clearScreenDown(process.stdout));
    this.#readline.close();
    process.stdin.destroy();
  }
}
