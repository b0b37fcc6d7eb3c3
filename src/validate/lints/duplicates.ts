import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { listSome, quote } from '../../model/diagnostics/message.ts';
import { composed } from '../../model/names.ts';
import { namesArt } from '../../model/project/assets.ts';
import type { Component } from '../../model/project/component.ts';
import { BUILT_IN_FIELDS, type Entry } from '../../model/project/entry.ts';
import { FLAVOR, isProse, PASSAGE } from '../../model/project/field-names.ts';
import { meaningOf } from '../../model/project/field-type.ts';
import { own } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Survey } from './survey.ts';

const LOOKS = /^(title|subtitle|icon|art|artist|image|picture)$/i;
/** Any but a single plain space, so that most texts need no copy. */
const UNEVEN_SPACE = /\s{2,}|[^\S ]/g;
const MOST_REPORTS = 20;

/** Cards that differ in nothing but their names and looks. */
export function lintDuplicates(component: Component, survey: Survey, problems: Problems): void {
  const playing = [...survey].filter(([field, [first]]) => matters(field, first as Entry, component));
  const texts = playing.filter(([field, [first]]) => PASSAGE.test(field) || isProse(first?.fields[field]));
  const [field, having = []] = texts.sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  const cards = having.filter(
    (entry) => entry.count > 0 && !problems.isAllowed('duplicate-card', { component, entry }),
  );
  // Most cards are told apart by their text alone, so the other fields are seldom read.
  let groups = split([cards], ({ fields }) =>
    composed(String(fields[field as string]))
      .replace(UNEVEN_SPACE, ' ')
      .trim(),
  );
  for (const [name] of playing.filter(([other]) => other !== field)) {
    if (groups.length === 0) return;
    groups = split(groups, ({ fields }) => JSON.stringify(meaningOf(own(fields, name) ?? '')));
  }
  for (const [first, ...rest] of groups.slice(0, MOST_REPORTS)) {
    const others = rest.filter(
      (entry) => composed(entry.name) !== composed(first?.name ?? '') && entry.origin !== first?.origin,
    );
    const [entry] = others;
    if (!entry || (entry.fields.name ?? entry.fields.title) === undefined) continue;
    const names = listSome([...new Set(others.map(({ name }) => quote(name)))], 4);
    problems.add(
      'duplicate-card',
      entry.origin,
      `${names} ${others.length > 1 ? 'have' : 'has'} the same text and numbers as ${quote(first?.name)}`,
      'Make them differ, or keep one and give it a `count`. If it is meant, add `allow: duplicate-card`.',
      { component, entry },
    );
  }
}

function matters(field: string, first: Entry, { data, fieldTypes }: Component): boolean {
  const kind = own(fieldTypes, field)?.kind;
  const isArt = kind === 'icon' || kind === 'image' || namesArt(first.fields[field]);
  const isDerived = Object.hasOwn(Object(data.derive), field);
  return !(isArt || isDerived || BUILT_IN_FIELDS.includes(field) || LOOKS.test(field) || FLAVOR.test(field));
}

/** Each group divided by `keyOf`, keeping the parts that still have two cards. */
function split(groups: Entry[][], keyOf: (entry: Entry) => string): Entry[][] {
  return groups.flatMap((group) => [...groupBy(group, keyOf).values()].filter(({ length }) => length > 1));
}
