import { isDeepStrictEqual } from 'node:util';
import { SPREADSHEET_FILE } from '../load/files/file-names.ts';
import { loadTemplates, templatesOf } from '../load/game/templates.ts';
import { Fault, Problems } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';
import { findComponent } from '../model/project/directory.ts';
import { BUILT_IN_FIELDS } from '../model/project/entry.ts';
import { type Game, ownComponents } from '../model/project/project.ts';
import { type Fields, isFields, own, type Value } from '../model/value.ts';
import type { ValueEdit } from './action.ts';
import { checkNewField } from './fields.ts';
import type { Chosen, Games } from './games.ts';
import { listOf, openRows, refuseReadOnly } from './records/open-rows.ts';
import { escapedForPattern } from './references/renaming.ts';
import { Refusal } from './refusal.ts';
import { sourcesOf, whyFileIsReadOnly } from './writable.ts';
import { editValues } from './yaml/values.ts';

/** Renames a field in its records, `fields` and `hide`. One that a formula, rule or template may read is refused. */
export async function renameField(games: Games, chosen: Chosen, field: string, to: string): Promise<void> {
  const { drafts } = games;
  const { game, component } = chosen;
  const { data, origin, entries } = component;
  checkNewField(chosen, to);
  const isDeclared = isFields(data.fields) && Object.hasOwn(data.fields, field);
  const hasColumn = sourcesOf(component).some(({ table }) => table?.headings.has(field));
  if (!isDeclared && !hasColumn && !entries.some(({ fields }) => Object.hasOwn(fields, field)))
    throw new Fault(
      'unknown-field',
      `${component.id} has no field ${quote(field)}`,
      'It may have been renamed meanwhile.',
    );
  const special = [field, to].find((name) => [...BUILT_IN_FIELDS, 'title', 'reverse'].includes(name));
  const hint = 'Rename it in a text editor, in every place at once.';
  if (special) throw new Fault('not-editable', `${special} has a meaning of its own`, hint);
  const user = await fileThatMayRead(games, chosen, field);
  if (user)
    throw new Refusal('not-editable', wholeFile(user), `${field} may be used in ${user}, which would lose it`, hint);

  for (const source of sourcesOf(component)) {
    const first = entries.find((entry) => entry.origin.source === source);
    if (!first || (SPREADSHEET_FILE.test(source.file) && !source.table?.headings.has(field))) continue;
    refuseReadOnly(whyFileIsReadOnly(component, first.origin));
    openRows(drafts, component, listOf(first), true).renameField(field, to);
  }
  const hidden = [data.hide ?? []].flat().indexOf(field);
  const edits: ValueEdit[] = isDeclared ? [{ path: ['fields', field], rename: to }] : [];
  if (hidden >= 0) edits.push({ path: Array.isArray(data.hide) ? ['hide', hidden] : ['hide'], set: to });
  if (edits.length > 0) await editValues(drafts, origin.source.file, edits, true);

  const after = findComponent((await games.load(game.id)).components, component.id).entries;
  const valuesUnder = (name: string, some: typeof entries) => some.map(({ fields }) => own(fields, name));
  if (
    !isDeepStrictEqual(valuesUnder(to, after), valuesUnder(field, entries)) ||
    valuesUnder(field, after).some((value) => value !== undefined)
  )
    throw new Fault('not-editable', `${quote(to)} would not be read as ${field} is`, hint);
}

async function fileThatMayRead(games: Games, { game, component }: Chosen, field: string): Promise<string | undefined> {
  const word = new RegExp(`(?<![\\p{L}\\p{N}_-])${escapedForPattern(field)}(?![\\p{L}\\p{N}_-])`, 'u');
  const inBraces = (value: Value | undefined): boolean =>
    typeof value === 'object'
      ? Object.values(value).some(inBraces)
      : (String(value).match(/\{[^{}]*[ .][^{}]*\}|\{\{.*?\}\}/g) ?? []).some((token) => word.test(token));
  const anywhere = (...values: unknown[]) => word.test(JSON.stringify(values).replaceAll('\\n', ' '));
  const files = sourcesOf(component).map(({ file }) => file);
  const users: Game[] = [await games.whole(game.id)];
  for (const id of games.othersUsing(game.id, files)) users.push(await games.whole(id));
  for (const user of users) {
    const { rules, setup, print, ...rest } = user.data;
    if (anywhere(rules, setup, print) || inBraces(rest)) return user.origin.source.file;
    const blocks = user.rulebook?.text.match(/^[> ]*(```|~~~)[\s\S]*?^[> ]*\1/gm);
    if (user.rulebook && (anywhere(blocks) || inBraces(user.rulebook.text))) return user.rulebook.origin.source.file;
    const templates = await loadTemplates([user], games.drafts.files, new Problems());
    for (const other of ownComponents(user)) {
      const isSelf = other.id === component.id && other.game === component.game;
      const { derive, rules: own, where, columns, parts, template, back } = other.data as Fields;
      const sharesRows = !isSelf && sourcesOf(other).some(({ file }) => files.includes(file));
      const points = Object.values(other.fieldTypes ?? {}).some((type) => (type.item ?? type).target === component.id);
      const isAbout = isSelf || points || JSON.stringify([derive, own]).includes(component.id);
      if (
        sharesRows ||
        (isAbout && anywhere(derive, own, where, columns, parts)) ||
        (isSelf && inBraces([template ?? '', back ?? '']))
      )
        return other.origin.source.file;
      const speaker = other.entries.find(({ fields }) => inBraces(fields));
      if (speaker) return speaker.origin.source.file;
      // A template names a field inside braces, or as the list that `each` goes through.
      const reads = (data: Fields) =>
        inBraces(data) || anywhere(JSON.stringify(data).match(/"(each|if|unless)":"[^"]*"/g));
      const reader =
        (isSelf || points) &&
        templatesOf(other, templates)
          .map((name) => templates.get(name))
          .find((one) => one && reads(one.data));
      if (reader) return reader.origin.source.file;
    }
  }
  return undefined;
}
