/** A fault that whoever runs the command can mend. Its message is one sentence, and all that is printed. */
export class StartupError extends Error {}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
