import { type Fields, isFields, type Value } from '../../model/value.ts';
import type { Renaming } from './renaming.ts';

/** `show: "{{pick}}"` or `show: "goods/{{pick}}"`. */
const CHOSEN = /^(?:([^/{}]+)\/)?\{\{\s*(?:[\w-]+\.)*([\w-]+)\s*\}\}$/;

/** A value that a template shows: the name that it is read by, and the component, unless the value gives that too. */
interface ShownValue {
  name: string;
  component?: string;
}

export function shownValuesIn(value: Value): ShownValue[] {
  if (typeof value !== 'object') return [];
  const [, component, name] = (isFields(value) && CHOSEN.exec(String(value.show))) || [];
  return [...(name ? [{ name, component }] : []), ...Object.values(value).flatMap(shownValuesIn)];
}

/** The name that a template reads the value of `key` by. */
export const nameOfValue = (map: Fields, key: string): string => (key === 'each' ? String(map.as ?? 'item') : key);

/** What a value must now be, where a box shows it: under `show`, or under a name among `shown`. */
export function inShown(typed: string, name: string, shown: readonly ShownValue[], renaming: Renaming): string {
  const uses = name === 'show' ? [{ component: undefined }] : shown.filter((one) => one.name === name);
  if (typed.includes('{')) return typed;
  if (uses.some(({ component }) => component === renaming.component)) return renaming.reference(typed);
  const prefix = `${renaming.component}/`;
  return uses.length > 0 && typed.startsWith(prefix) ? prefix + renaming.reference(typed.slice(prefix.length)) : typed;
}
