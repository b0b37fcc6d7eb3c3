import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { keyWithin } from '../../model/diagnostics/origin.ts';
import type { Document, Located } from '../../model/project/document.ts';
import type { Game } from '../../model/project/project.ts';
import type { Block, TableQuery } from '../../model/project/rulebook.ts';
import type { Translation } from '../../model/project/translation.ts';
import type { Fields } from '../../model/value.ts';
import { parseMarkdown } from '../../syntax/markdown.ts';
import { checkSchema } from '../files/check-schema.ts';
import { textAt, textsAt } from '../files/read-keys.ts';
import { readYaml } from '../yaml/read.ts';
import { readFigure, type Said } from './figure.ts';

/** A rulebook's blocks, with the YAML of its figures and tables read and checked. */
export async function readRulebook(
  { text, origin }: NonNullable<Game['rulebook']>,
  problems: Problems,
  translation?: Translation,
): Promise<Block[]> {
  const said = (typed?: Located) =>
    typed && {
      ...typed,
      value:
        translation?.say(typed.value, () => ({ path: ['rulebook', 'captions'], origin: typed.origin })) ?? typed.value,
    };
  const parsed = problems.attempt(origin, () => {
    checkLimit(text.length, LIMITS.rulebookLength, 'characters in a rulebook', 'Shorten it.');
    return parseMarkdown(text, origin.source, problems, translation);
  });
  for (const { block, text: yaml, linesBefore } of parsed?.fences ?? []) {
    // Blank lines are put in front, so that line numbers in the YAML are those of the rulebook.
    const padded = '\n'.repeat(linesBefore) + yaml;
    const file = await readYaml({ text: () => padded }, origin.source.file, problems);
    if (!file) continue;
    const inner = file.origin.source;
    const locate: typeof inner.locate = (path, part) =>
      path.length > 0 ? inner.locate(path, part) : { line: linesBefore, column: 1 };
    const at = { source: { ...origin.source, locate }, path: [] };
    const { data, pruned } = checkSchema(block.kind === 'figure' ? 'figure' : 'table', file.value, at, problems);
    if (pruned) continue;
    if (block.kind === 'figure') block.figure = readFigure({ data, origin: at }, problems, said);
    else block.query = readQuery({ data, origin: at }, said);
  }
  return parsed?.blocks ?? [];
}

function readQuery(document: Document, said: Said): TableQuery | undefined {
  const { data, origin } = document;
  const from = textAt(document, 'from');
  const keyed = (key: string) =>
    Object.entries((data[key] ?? {}) as Fields).map(([name, value]) => ({
      name,
      value,
      origin: keyWithin(origin, key, name),
    }));
  const columns = keyed('columns').map(({ name, value, origin }) =>
    Array.isArray(data.columns)
      ? { field: { value: String(value), origin } }
      : { field: { value: name, origin }, heading: String(value) },
  );
  return (
    from && {
      from,
      columns: data.columns === undefined ? undefined : columns,
      where: keyed('where').map(({ name, value, origin }) => ({ field: { value: name, origin }, wanted: value })),
      sort: textsAt(document, 'sort'),
      caption: said(textAt(document, 'caption')),
      wide: data.wide as boolean | undefined,
      origin,
    }
  );
}
