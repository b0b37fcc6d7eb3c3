// The benchmark's deck, moved into a workbook.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { parse } from 'yaml';

const OFFICE = 'http://schemas.openxmlformats.org';
const each = (items, write) => items.map(write).join('');
const relationship = (type, target) =>
  `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="r1" Type="${OFFICE}/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`;

/** The files of each kind of workbook. The deck's words need no escaping. */
const PARTS = {
  xlsx(rows) {
    const cell = (value) =>
      typeof value === 'number' ? `><v>${value}</v>` : ` t="inlineStr"><is><t>${value}</t></is>`;
    const row = (values, at) =>
      `<row r="${at + 1}">${each(values, (value, column) => `<c r="${'ABCDEFGH'[column]}${at + 1}"${cell(value)}</c>`)}</row>`;
    const main = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
    return {
      '_rels/.rels': relationship('officeDocument', 'xl/workbook.xml'),
      'xl/_rels/workbook.xml.rels': relationship('worksheet', 'worksheets/sheet1.xml'),
      'xl/workbook.xml': `<workbook ${main} xmlns:r="${OFFICE}/officeDocument/2006/relationships"><sheets><sheet name="Cards" sheetId="1" r:id="r1"/></sheets></workbook>`,
      'xl/worksheets/sheet1.xml': `<worksheet ${main}><sheetData>${each(rows, row)}</sheetData></worksheet>`,
    };
  },
  ods(rows) {
    const type = (value) => (typeof value === 'number' ? `"float" office:value="${value}"` : '"string"');
    const cell = (value) =>
      `<table:table-cell office:value-type=${type(value)}><text:p>${value}</text:p></table:table-cell>`;
    const spaces = each(
      ['office', 'table', 'text'],
      (name) => ` xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
    );
    const table = each(rows, (values) => `<table:table-row>${each(values, cell)}</table:table-row>`);
    return {
      mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
      'content.xml': `<office:document-content${spaces}><office:body><office:spreadsheet><table:table table:name="Cards">${table}</table:table></office:spreadsheet></office:body></office:document-content>`,
    };
  },
};

export function withWorkbook(dir, format) {
  const folder = join(dir, 'data/cards/bench');
  const [head, list] = readFileSync(join(folder, 'deck.yaml'), 'utf8').split('cards:');
  const cards = parse(list);
  const parts = Object.entries(PARTS[format]([Object.keys(cards[0]), ...cards.map(Object.values)]));
  writeFileSync(
    join(folder, `deck.${format}`),
    zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)]))),
  );
  writeFileSync(join(folder, 'deck.yaml'), `${head}cards: deck.${format}\n`);
  return dir;
}
