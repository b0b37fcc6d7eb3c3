import type { Component } from '../../model/project/component.ts';
import type { Document } from '../../model/project/document.ts';
import type { Game } from '../../model/project/project.ts';
import { identifier } from '../../syntax/cel/shape.ts';
import { valuesIn } from '../../syntax/values/tokens.ts';

const READING_KEYS = ['rules', 'setup', 'derive', 'hide', 'parts', 'print'];

/**
 * Whether anything but a component's own templates may read a field. It goes by the words in rules, formulas, values and
 * the rulebook's directives, so it errs towards yes.
 */
export function fieldMentions(game: Game, templates: readonly Document[]): (field: string) => boolean {
  let text: string | undefined;
  let words: Set<string> | undefined;
  return (field) => {
    text ??= [
      ...[game, ...game.components].flatMap(({ data }) =>
        READING_KEYS.flatMap((key) => wordsIn(data[key], key === 'rules')),
      ),
      ...(game.rulebook?.text.match(/^ *(```|~~~)[\s\S]*?^ *\1|\{[^{}\n]*\}/gm) ?? []),
      ...(game.values ? [game.data, templates.map(({ data }) => data), game.components.map(textsOf)] : [])
        .flatMap(valuesIn)
        .map(({ typed }) => typed),
      // Another component's template can read a field only through a reference.
      ...templates.flatMap(({ data }) => JSON.stringify(data).match(/\.[\p{L}\p{N}_-]+/gu) ?? []),
    ].join('\n');
    words ??= new Set([...(text.match(/[\p{L}\p{N}_-]+/gu) ?? []), ...(text.match(/[\p{L}\p{N}_]+/gu) ?? [])]);
    return words.has(field) || words.has(identifier(field)) || (/[^\p{L}\p{N}_-]/u.test(field) && text.includes(field));
  };
}

const textsOf = ({ data, entries }: Component) => [data, entries.map(({ asTyped }) => asTyped)];

function wordsIn(value: unknown, withKeys: boolean): string[] {
  if (typeof value !== 'object' || value === null) return value === undefined ? [] : [String(value)];
  return Object.entries(value).flatMap(([key, item]) => [withKeys ? key : '', ...wordsIn(item, withKeys)]);
}
