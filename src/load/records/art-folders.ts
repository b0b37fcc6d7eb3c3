import { posix } from 'node:path';
import { Fault, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { listSome, quote } from '../../model/diagnostics/message.ts';
import { type Origin, within } from '../../model/diagnostics/origin.ts';
import { composed } from '../../model/names.ts';
import { BUNDLED_PREFIX, namesArt } from '../../model/project/assets.ts';
import type { Component } from '../../model/project/component.ts';
import type { Files } from '../../model/project/document.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { SIDE_FIELDS } from '../../model/project/sides.ts';
import { isFields, own, type Value } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import { FULL_PATH } from '../../support/paths.ts';
import type { Loading } from '../loading.ts';

const PRINTABLE = /\.(svg|png|jpe?g|webp)$/i;

/** Tells each record where the names in its fields with a `folder` lead, and reports one that fits several files. */
export function linkFolders(component: Component, entries: readonly Entry[], loading: Loading): void {
  const { files, game, problems } = loading;
  for (const [field, type] of Object.entries(component.fieldTypes ?? {})) {
    const typedFolder = (type.item ?? type).folder;
    if (typedFolder === undefined) continue;
    const at = within(component.origin, component.fieldsKey ?? 'fields', field, 'folder');
    const folder = problems.attempt(at, () => findFolder(typedFolder, at, files));
    if (folder === undefined) {
      for (const entry of entries) entry.folders = { ...entry.folders, [field]: () => '' };
      continue;
    }
    const matches = matcher(folder, at, loading);
    const pathOf = (name: string) => {
      if (FULL_PATH.test(name)) return '';
      const [match] = matches(name);
      const isIcon = name.startsWith(BUNDLED_PREFIX) || game.icons.has(name) || game.icons.has(name.toLowerCase());
      return match ?? (isIcon ? undefined : posix.join(folder, name));
    };
    for (const entry of entries) {
      entry.folders = { ...entry.folders, [field]: pathOf };
      const check = (typed: Value | undefined, origin: Origin) => {
        for (const name of [typed ?? []].flat()) {
          if (FULL_PATH.test(String(name)))
            problems.attempt(origin, () => files.resolve(`${folder}/.`, String(name)), { component, entry });
          const found = matches(String(name)).map((path) => posix.basename(path));
          const message = `${quote(name)} could be any of ${listSome(found)} in ${folder}`;
          if (found.length > 1)
            problems.add('bad-value', origin, message, 'Give the whole name of the file.', { component, entry });
        }
      };
      check(own(entry.fields, field), originOfField(entry, field));
      for (const key of SIDE_FIELDS)
        for (const side of [entry.fields[key] ?? []].flat())
          if (isFields(side)) check(own(side, field), within(originOfField(entry, key), field));
    }
  }
}

/** With a slip in it, every record would seem to be waiting for its picture. */
function findFolder(typed: string, { source }: Origin, files: Files): string {
  const folder = files.resolve(source.file, typed);
  if (files.exists(folder)) return folder;
  const hint = `Create it, or correct the path, which is relative to ${posix.dirname(source.file)}.`;
  throw new Fault('missing-file', `there is no folder ${folder}`, hint);
}

/** The pictures that a name with no ending may mean: those spelt just so, or else in any case. */
function matcher(folder: string, at: Origin, { files, problems }: Loading): (name: string) => string[] {
  const listed = new Map<string, Map<string, string[]>>();
  const stemOf = (path: string) => composed(posix.basename(path).replace(PRINTABLE, ''));
  const list = (inner: string) => {
    // A fault in the path itself is reported where the picture is used.
    const folder = unlessFaulty(() => files.resolve('', inner));
    const found = (folder && problems.attempt(at, () => files.list(folder))) || [];
    const paths = found.flatMap(({ name, isFolder }) =>
      !isFolder && PRINTABLE.test(name) ? posix.join(inner, name) : [],
    );
    return groupBy(paths, (path) => stemOf(path).toLowerCase());
  };
  return (name) => {
    if (namesArt(name.trim() as unknown)) return [];
    const path = posix.join(folder, name.trim().replaceAll('\\', '/'));
    const inner = posix.dirname(path);
    if (!listed.has(inner)) listed.set(inner, list(inner));
    const alike = listed.get(inner)?.get(stemOf(path).toLowerCase()) ?? [];
    const exact = alike.filter((one) => stemOf(one) === stemOf(path));
    return exact.length > 0 ? exact : alike;
  };
}
