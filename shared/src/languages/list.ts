// One line for each language, named by its ISO 639-1 code.
export * as en from './en/index.ts';
export * as ko from './ko/index.ts';
