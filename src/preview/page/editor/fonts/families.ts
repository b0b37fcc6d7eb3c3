// A game's font families as they are typed, and changing them.

import type { Action } from '../../../../edit/action.ts';
import { labelFor, slug } from '../../../../model/names.ts';
import { type Fields, own, type Value } from '../../../../model/value.ts';
import type { SettingsFile } from '../../../editor/settings-protocol.ts';
import { mapAt } from '../settings/setting.tsx';

/** The two families that every game has. */
export const ROLES: Record<string, string> = { heading: 'Headings', body: 'Body text' };

export const titleOf = (key: string) => own(ROLES, key) ?? key;

/** With those of its base. */
export const familiesOf = (file: SettingsFile): Fields => ({
  ...mapAt(file.base?.data, 'fonts'),
  ...mapAt(file.data, 'fonts'),
});

export const typedFor = (file: SettingsFile, key: string) => own(mapAt(file.data, 'fonts'), key);

export const nameOfPackage = (name: string) =>
  labelFor(name.slice(name.indexOf('/') + 1)).replace(/ \w/g, (start) => start.toUpperCase());

/** A key for a new family, which none has yet. */
export function freeKey(file: SettingsFile, name: string): string {
  const taken = { ...ROLES, ...familiesOf(file) };
  const stem = slug(name) || 'font';
  let key = stem;
  for (let count = 2; Object.hasOwn(taken, key); count++) key = `${stem}-${count}`;
  return key;
}

export function setFamily(file: SettingsFile, key: string, set: Value | null): Action {
  return {
    do: 'values',
    file: file.place.file,
    edits: [{ path: ['fonts', key], set, was: typedFor(file, key) ?? null }],
  };
}
