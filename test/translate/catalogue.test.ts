import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { translate } from '../../src/index.ts';
import { Catalogue } from '../../src/translate/catalogue.ts';
import { readPo } from '../../src/translate/read-po.ts';
import { updateCatalogue } from '../../src/translate/update.ts';
import { translated } from '../support/catalogue.ts';
import { built, DECK, project, writeFiles } from '../support/project.ts';

const PO = 'data/translations/g/de.po';
const BAT = 'msgid "Bat"\nmsgstr "Maus"\n';
const textOf = (root, path = PO) => readFileSync(join(root, path), 'utf8');

/** The catalogue after `translate`. gettext must take it without a word, and a second run must leave it alone. */
async function updated(before) {
  const root = project({ [DECK]: 'cards: [{ name: Bat }]', ...(before && { [PO]: before }) });
  expect((await translate({ root, lang: 'de' })).diagnostics).toEqual([]);
  const text = textOf(root);
  const judged = spawnSync('msgfmt', ['-c', '-o', join(root, 'de.mo'), join(root, PO)], { encoding: 'utf8' });
  expect([judged.status, judged.stderr]).toEqual([0, '']);
  await translate({ root, lang: 'de' });
  expect(textOf(root)).toBe(text);
  return text;
}

describe('translate keeps', () => {
  test.each([
    ['nothing, in a new file', undefined, ['msgid "Bat"\nmsgstr ""']],
    ['the current translation', `${BAT}\n#~ msgid "Bat"\n#~ msgstr "Alt"\n`, [BAT, '# earlier: Alt']],
    ['it where the older one is first', `# Why\n#~ msgid "Bat"\n#~ msgstr "Alt"\n\n${BAT}`, [BAT, '# earlier: Why']],
    [
      'it where the older one is narrower',
      `${BAT}\n#~ msgctxt "deck"\n#~ msgid "Bat"\n#~ msgstr "Alt"\n`,
      [BAT, '#~ msgstr "Alt"'],
    ],
    ['an older one for an empty entry', 'msgid "Bat"\nmsgstr ""\n#~ msgid "Bat"\n#~ msgstr "Maus"', [`fuzzy\n${BAT}`]],
    [
      'two that were set aside for one text',
      '#~ msgid "Owl"\n#~ msgstr "Eule"\n\n#~ msgid "Owl"\n#~ msgstr "Kauz"\n',
      ['# earlier: Kauz\n#~ msgid "Owl"\n#~ msgstr "Eule"'],
    ],
    ['the last comments', `${BAT}\n# Ask.\n#   msgid "Old"\n`, ['\n# Ask.\n#   msgid "Old"\n']],
    ['a comment inside an entry', 'msgid "Bat"\n# One\nmsgstr "Maus" # Two\n', ['# One\n# Two\n', BAT]],
    ['a note among the places', `#. deck/old/name\n#. The animal\n${BAT}`, ['#. deck/bat/name\n#. The animal\n']],
    [
      'a header, however it names its charset',
      'msgid ""\nmsgstr "content-type: text/plain; charset=CHARSET;\\nX-Tool: a\\nBy Ann\\n"\n',
      ['"Content-Type: text/plain; charset=utf-8\\n"', '"X-Tool: a\\n"', '# By Ann'],
    ],
    ['escaped bytes', 'msgid "\\102at"\nmsgstr "M\\303\\244use \\xc3\\xa4"\n', ['msgid "Bat"\nmsgstr "Mäuse ä"']],
    ['an entry on one line', 'msgid "Bat" msgstr "Ma" "us"\n', [BAT]],
    ['a keyword on a line of its own', 'msgid\n"Bat"\nmsgstr\n  "Maus"\n', [BAT]],
    [
      'a plural that was set aside',
      '#~ msgid "Owl"\n#~ msgid_plural "Owls"\n#~ msgstr[0] "Eule"\n#~ msgstr[1] "Eulen"\n',
      ['#~ msgid "Owl"\n#~ msgid_plural "Owls"\n#~ msgstr[0] "Eule"\n#~ msgstr[1] "Eulen"\n'],
    ],
    ["Windows's line endings", BAT.replaceAll('\n', '\r\n'), ['msgid "Bat"\r\nmsgstr "Maus"\r\n']],
  ])('%s', async (_, before, parts) => {
    const text = await updated(before);
    for (const part of parts) expect(text).toContain(part);
  });

  test('every translation and comment of any catalogue, and whatever is in use stays in use', () => {
    const texts = fc.constantFrom('Bat', 'Owl', 'Fox');
    const entry = fc.record({
      msgid: texts,
      context: fc.constantFrom('', 'deck', 'deck/a', 'gone'),
      isObsolete: fc.boolean(),
      isSaid: fc.boolean(),
      comment: fc.constantFrom('', '#', '#.'),
    });
    const entries = fc.uniqueArray(entry, {
      comparator: (a, b) => !a.isObsolete && !b.isObsolete && a.msgid === b.msgid && a.context === b.context,
    });
    const property = fc.property(entries, fc.uniqueArray(texts), (all, printed) => {
      const blocks = all.map(({ msgid, context, isObsolete, isSaid, comment }, index) => {
        const lines = [context && `msgctxt "${context}"`, `msgid "${msgid}"`, `msgstr "${isSaid ? `<${index}>` : ''}"`];
        const typed = lines.filter(Boolean).map((line) => (isObsolete ? `#~ ${line}` : line));
        return [comment && `${comment} <note ${index}>`, ...typed].join('\n');
      });
      const before = `${blocks.join('\n')}\n# <last>\n`;
      const read = (text) => new Catalogue(PO, text, readPo(text));
      const uses = new Map(printed.map((text) => [text, [{ path: ['deck', 'a', 'name'] }]]));
      const { text } = updateCatalogue(uses, read(before), {});
      for (const work of before.match(/<.*?>/g)) expect(text).toContain(work);
      for (const key of printed) {
        const [was, is] = [before, text].map((one) => read(one).find(key, () => 'deck/a/name')?.msgstr[0]);
        if (was) expect(is).toBe(was);
      }
    });
    fc.assert(property, { seed: 22, numRuns: 400 });
  });
});

test.each([
  ['msgid "Bat"\nmsgstr "M\\344use"', /not a character in UTF-8/],
  ['msgid "Bat"\nmsgid_plural "Bats"', /plural forms/],
  ['msgid "Bat"\nmsgstr\nmsgid "Owl"\nmsgstr ""', /has no msgstr/],
])('%j is refused', (text, message) => {
  expect(() => readPo(text)).toThrow(message);
});

test('an entry knows where its translation is', () => {
  const text = 'msgid "ä" msgstr "b" # c\r\n\r\nmsgid "d"\r\nmsgstr ""\r\n"e\\n"\r\n"f"\r\n';
  expect(readPo(text).entries.map(({ line, start, end }) => [line, text.slice(start, end)])).toEqual([
    [1, '"b"'],
    [4, '""\r\n"e\\n"\r\n"f"'],
  ]);
});

describe("an expansion's own entry", () => {
  const OWN = 'data/translations/a/de.po';
  const printedWith = async (base, own) => {
    const root = project({
      [DECK]: 'cards: [{ name: Bat }]',
      'data/games/a.yaml': 'title: More\nextends: g',
      'data/cards/a/extra.yaml': 'cards: [{ name: Fire, text: Bat }]',
    });
    await translated(root);
    writeFiles(root, {
      [PO]: textOf(root).replace('msgid "Bat"\nmsgstr "Bat"', base),
      [OWN]: `${textOf(root, OWN)}\n${own}msgid "Bat"\nmsgstr "Schläger"\n`,
    });
    await translate({ root, lang: 'de' });
    return (await built(root, { lang: 'de', targets: ['a'] })).text;
  };

  test.each([
    ['is empty', 'msgid "Bat"\nmsgstr ""', ''],
    ['is stale', `#, fuzzy\n${BAT}`, ''],
    ['is finished, if it has a context', BAT, 'msgctxt "extra"\n'],
  ])("prints where its base's %s", async (_, base, own) => {
    expect(await printedWith(base, own)).toContain('Schläger');
  });
});
