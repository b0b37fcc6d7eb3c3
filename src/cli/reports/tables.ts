import type { BuildResult, TableRead } from '../../index.ts';
import { listSome, plural, quote } from '../../model/diagnostics/message.ts';
import { safe } from '../terminal.ts';

function describeTable({ header, titles, cards, copies, nameColumn, countColumn }: TableRead): string {
  const [top = 1, row = 1] = header ?? [];
  const under = titles.length > 0 ? `, under ${listSome(titles, 3, quote)}` : '';
  return [
    `${plural(cards, 'card')}, ${copies} ${copies === 1 ? 'copy' : 'copies'}`,
    nameColumn === undefined ? 'no name column' : `name from ${quote(nameColumn)}`,
    countColumn === undefined ? 'no count column' : `count from ${quote(countColumn)}`,
    ...(row > 1 ? [`header in ${top === row ? 'row ' : `rows ${top}-`}${row}${under}`] : []),
  ].join('; ');
}

/** Says what was guessed of each loose file, and what was passed over in any. */
export function describeTables({ tables = [], sheetsLeftOut = [] }: BuildResult): string {
  const files = new Set([...tables, ...sheetsLeftOut].map(({ file }) => file));
  const lines = [...files].flatMap((file) => {
    const read = tables.filter((one) => one.file === file);
    const left = sheetsLeftOut.filter((one) => one.file === file);
    return [
      ...read.map(
        (one) => `Read ${file}${one.sheet === undefined ? '' : `, sheet ${quote(one.sheet)}`}: ${describeTable(one)}`,
      ),
      ...(left.length > 0 ? [`Left out of ${file}: ${listSome(left, 20, ({ sheet }) => quote(sheet))}`] : []),
    ];
  });
  return lines.map((line) => `${safe(line)}\n`).join('');
}
