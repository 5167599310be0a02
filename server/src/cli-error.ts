/** A fault that whoever runs the command can mend. Its message is one sentence, and all that is printed. */
export class CliError extends Error {}
