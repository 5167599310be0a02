import { codeOf, messageOf, StorageFault } from '../system/errors.ts';

/** SQLite's primary result codes for bad SQL, a broken constraint, a wrong type, misuse and a wrong parameter. */
const SQLITE_BUGS = [1, 19, 20, 21, 25];
/** PostgreSQL's classes for bad data, a broken constraint and bad SQL. Missing rights or tables are the operator's to mend. */
const POSTGRES_BUGS = /^(22|23|42(?!501|P01|P05))\w{3}$/;

const isJavaScriptBug = (error: unknown) =>
  [TypeError, RangeError, ReferenceError, SyntaxError].some((type) => error instanceof type);

/** Whether the same call would fail again, however healthy the database. */
export function isBug(error: unknown): boolean {
  if (error instanceof Error && 'errcode' in error) return SQLITE_BUGS.includes(Number(error.errcode) & 0xff);
  return isJavaScriptBug(error) || POSTGRES_BUGS.test(codeOf(error));
}

/** Only the message of a driver's error is kept, since its other fields may quote the values of a row. */
export function rethrowClassified(error: unknown): never {
  if (isJavaScriptBug(error)) throw error;
  const message = `${messageOf(error)} (${codeOf(error)})`;
  throw isBug(error) ? new Error(message) : new StorageFault(message);
}

/** Marks the database's own trouble in a table's queries, so that no room is blamed and clients try again. */
export function classifyingFaults<Table extends object>(table: Table): Table {
  return new Proxy(table, {
    get(target, key) {
      const member: unknown = Reflect.get(target, key);
      return typeof member === 'function'
        ? (...args: unknown[]) => member.apply(target, args).catch(rethrowClassified)
        : member;
    },
  });
}
