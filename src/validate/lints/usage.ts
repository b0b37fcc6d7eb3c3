import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { nearest, quote, suggest } from '../../model/diagnostics/message.ts';
import { keyWithin, type Origin, within } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import type { Document } from '../../model/project/document.ts';
import { BUILT_IN_FIELDS, type Entry } from '../../model/project/entry.ts';
import type { Game } from '../../model/project/project.ts';
import { SIDE_FIELDS } from '../../model/project/sides.ts';
import { isFields, own, type Value } from '../../model/value.ts';
import { hasHandlebars } from '../../syntax/interpolation.ts';
import { isTyped, type Survey } from './survey.ts';

/** A component, with what its records have and what its templates read. */
export interface Usage {
  component: Component;
  survey: Survey;
  /** A name that ends in `?` is read inside a loop, so it may not be a field. */
  reads: ReadonlyMap<string, Origin>;
  /** Fields that another warning has pointed at. */
  suspects: string[];
}

/** Declared fields count even where no record has them yet, and so do those of a piece's other sides. */
function fieldsOf({ component, survey }: Usage): Set<string> {
  const sides = SIDE_FIELDS.flatMap((side) => survey.get(side)?.flatMap(({ fields }) => fields[side]) ?? []);
  const onSides = sides.flatMap((side) => (isFields(side) ? Object.keys(side) : []));
  return new Set([
    ...survey.keys(),
    ...Object.keys(component.data.fields ?? {}),
    ...Object.keys(component.data.derive ?? {}),
    ...onSides,
    'id',
    'count',
  ]);
}

/** What is often taken for a field. */
const NOT_FIELDS: Record<string, string> = {
  title: 'Write {{name}} for the record, {{@deck.title}} for its component, or {{@game.title}}.',
  ...Object.fromEntries(['part', 'parts', 'index', 'total', 'copy'].map((name) => [name, `Write {{@${name}}}.`])),
};

/** A template that several components share may read a field that only one of them has. */
export function lintTemplateReads(usages: readonly Usage[], templates: Iterable<Document>, problems: Problems): void {
  const known = usages.map((usage) => ({ usage, fields: fieldsOf(usage) }));
  const parameters = new Set([...templates].flatMap(({ data }) => parametersOf(data)));
  for (const { usage, fields } of known) {
    const { component, reads } = usage;
    for (const [name, origin] of reads) {
      if (/^@pages?$/.test(name))
        problems.add('absent-field', origin, `${name} is blank here`, "It is for a cover's or a rulebook's template.", {
          component,
        });
      if (name.startsWith('@') || name.endsWith('?') || fields.has(name)) continue;
      // A form's parts are in its own file, and serve no other component.
      const isShared = origin.source !== component.origin.source;
      if (isShared && parameters.has(name)) continue;
      const sharing = known.filter((other) => (isShared ? other.usage.reads.has(name) : other.usage === usage));
      const isExcused = sharing.some(
        ({ usage: { component: other }, fields: theirs }) =>
          theirs.has(name) || other.incomplete || other.allow.includes('absent-field'),
      );
      if (isExcused) continue;
      usage.suspects.push(nearest(name, fields) ?? '');
      const otherwise = own(NOT_FIELDS, name) ?? 'Remove it, or declare it as optional under `fields`.';
      const message = `no record of ${component.id} has a field ${quote(name)}`;
      problems.add('absent-field', origin, message, suggest(name, fields, otherwise), { component });
    }
  }
}

/** The names that `with` gives. A template that takes one may also be used without it. */
function parametersOf(box: Value): string[] {
  if (typeof box !== 'object') return [];
  const given = isFields(box) && isFields(box.with) ? Object.keys(box.with) : [];
  return [...given, ...Object.values(box).flatMap(parametersOf)];
}

/** A slip in `hide` would print what was meant to be left off. */
export function lintHidden(game: Game, usages: readonly Usage[], problems: Problems): void {
  const lint = (typed: Value | undefined, origin: Origin, among: readonly Usage[], component?: Component) => {
    if (typed === undefined || among.some((usage) => usage.component.incomplete)) return;
    const fields = new Set(among.flatMap((usage) => [...fieldsOf(usage)]));
    for (const [index, name] of Object.entries([typed].flat())) {
      if (fields.has(String(name))) continue;
      const message = `there is no field ${quote(name)} to hide`;
      problems.add(
        'absent-field',
        within(origin, Number(index)),
        message,
        suggest(String(name), fields),
        component && { component },
      );
    }
  };
  for (const usage of usages.filter(({ component }) => component.kind !== 'board')) {
    const { component } = usage;
    lint(component.data.hide, within(component.origin, 'hide'), [usage], component);
  }
  if (isFields(game.data.print)) lint(game.data.print.hide, within(game.origin, 'print', 'hide'), usages);
}

/** The built-in looks print every field, so only a template can drop one. */
export function lintUnused(usage: Usage, isRead: (field: string) => boolean, problems: Problems): void {
  const { component, survey, suspects } = usage;
  const { data, fieldTypes, origin } = component;
  if (component.incomplete) return;
  const template = hasHandlebars(data.template) ? "the record's template" : `templates/${data.template}.yaml`;
  const builtIn = [
    ...BUILT_IN_FIELDS,
    'title',
    ...(component.kind === 'pieces' ? [...SIDE_FIELDS, 'color'] : []),
    ...suspects,
  ];
  for (const [field, having] of survey) {
    const type = own(fieldTypes, field);
    const first = having[0] as Entry;
    const isDerived = Object.hasOwn(Object(data.derive), field);
    // An axis of `matrix` makes records, a reference is checked, and an undeclared field has an error of its own.
    const hasJob =
      !isDerived && (!isTyped(first, field) || (type?.item ?? type)?.kind === 'ref' || (fieldTypes && !type));
    if (builtIn.includes(field) || hasJob || isRead(field)) continue;
    const entry = having.find((each) => !each.allow.includes('unused-field'));
    if (!entry) continue;
    problems.add(
      'unused-field',
      isDerived ? keyWithin(origin, 'derive', field) : keyWithin(entry.origin, field),
      `${quote(field)} is never printed or used`,
      `Show it in ${template} as "{{${field}}}", or list it under \`hide\` to keep it as data.`,
      { component },
    );
  }
}
