/** A JSON Merge Patch (RFC 7396): `null` removes a key, an object merges, anything else replaces. */
export type Patch = Record<string, unknown>;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Equal as JSON, whatever the order of the keys. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  }
  return isObject(a) && isObject(b) && changes(a, b) === undefined;
}

/** A function is inherited, under a key such as `constructor`. */
const isPresent = (value: unknown) => value !== undefined && typeof value !== 'function';

function changes(before: Record<string, unknown>, after: Record<string, unknown>): Patch | undefined {
  let patch: Patch | undefined;
  let kept = 0;
  for (const key in after) {
    const is = after[key];
    if (is === undefined) continue;
    const was = before[key];
    if (isPresent(was)) kept += 1;
    if (was === is) continue;
    const change = isObject(was) && isObject(is) ? changes(was, is) : isEqual(was, is) ? undefined : is;
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  // Counting is quicker than looking each key up, and most changes remove none.
  for (const key in before) if (before[key] !== undefined) kept -= 1;
  if (kept === 0) return patch;
  for (const key in before) {
    if (isPresent(after[key]) || before[key] === undefined) continue;
    patch ??= {};
    patch[key] = null;
  }
  return patch;
}

/** The least patch from `before` to `after`. Parts that both share are skipped; `undefined` means absent. */
export function makePatch(before: object, after: object): Patch {
  return (isObject(before) && isObject(after) && changes(before, after)) || {};
}

function merge(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const result = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (key === '__proto__') continue;
    if (value === null) delete result[key];
    else result[key] = merge(result[key], value);
  }
  return result;
}

/** Returns a new value that shares every untouched part with `target`. */
export function applyPatch<Value extends object>(target: Value, patch: Patch): Value {
  // A patch is made between two values of one type, so it leads to that type.
  return merge(target, patch) as Value;
}
