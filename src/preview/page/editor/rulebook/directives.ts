// What only a rulebook offers: its directives after a brace, and the keys and names of its blocks.
import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import { figureSchema, tableSchema } from '../../../../model/schema/rulebook.ts';
import type { RulebookText } from '../../../editor/rulebook-protocol.ts';
import { closing } from '../controls/completions.ts';
import { names } from '../controls/names.ts';
import { propertiesOf } from '../settings/setting.tsx';

const DIRECTIVES = {
  contents: 'what is in the box',
  glossary: 'the keywords',
  toc: 'the headings, with their pages',
  'page-break': 'starts a new page',
};

const BLOCKS = { figure: figureSchema, table: tableSchema };
const FENCE = /^[> ]*(?:```|~~~) *(\w*)/gm;

const IN_BRACES = Object.entries(DIRECTIVES).map(([label, detail]) => ({ label, detail, apply: closing(label) }));

export const directives =
  (bookNow: () => RulebookText): CompletionSource =>
  (context) => {
    const { state, pos, explicit } = context;
    const book = bookNow();
    const open = context.matchBefore(/(?<![\\{])\{[^\s{}]*/u);
    if (open) return { from: open.from + 1, options: IN_BRACES };

    const line = state.doc.lineAt(pos);
    const before = state.sliceDoc(line.from, pos);
    const word = /[\p{L}\p{N}/-]*$/u.exec(before)?.[0] ?? '';
    const offer = (options: Completion[]) => ({ from: pos - word.length, options });
    const fences = [...state.sliceDoc(0, line.from).matchAll(FENCE)];
    if (fences.length % 2 === 0) {
      const blocks = Object.entries(BLOCKS).map(([label, { description }]) => ({ label, detail: String(description) }));
      return /^```\w+$/.test(before) ? offer(blocks) : null;
    }
    const block = fences.at(-1)?.[1];
    if ((block !== 'figure' && block !== 'table') || (word === '' && !explicit)) return null;
    if (before === word) {
      const keys = Object.entries(propertiesOf(BLOCKS[block]));
      return offer(
        keys.map(([label, { description }]) => ({ label, detail: String(description), apply: `${label}: ` })),
      );
    }
    const components = book.components.map(({ id, title }) => ({ label: id, detail: title }));
    if (/\bfrom: *\S*$/.test(before))
      return offer([...components, ...book.tables.map((label) => ({ label, detail: 'table' }))]);
    const records = (names.peek()?.references ?? []).map(({ key, name }) => ({ label: key, detail: name }));
    return /\bshow: *(\[[^\]]*|\S*)$/.test(before) ? offer([...components, ...records]) : null;
  };
