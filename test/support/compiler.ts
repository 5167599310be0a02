import { API } from 'typescript/sync';
import { onTestFinished } from 'vitest';

/** Opens a tsconfig.json in the compiler, for a test that asks about types. */
export function openProject(config) {
  const api = new API();
  onTestFinished(() => api.close());
  return api.createSnapshot({ openProjects: [config] }).getConfiguredProject(config);
}

export function membersOf(type) {
  return type.isUnionType() ? type.getTypes() : [type];
}

/** Every string that a type allows, or nothing if it allows any. */
export function stringsOf(type) {
  const members = membersOf(type.getNonNullableType());
  return members.every((member) => member.isLiteralType())
    ? members.map(({ value }) => `${value}`)
    : undefined;
}
