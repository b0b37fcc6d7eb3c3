import { expect, test } from 'vitest';
import { editorOf } from '../support/editor.ts';
import { bundled, INTER, installInter, interFile } from '../support/fonts.ts';
import { bytesOf, CARDS } from '../support/preview.ts';
import { DECK, project } from '../support/project.ts';

test('the page is told what is installed, and shown each family as it prints', async () => {
  const files = {
    [DECK]: CARDS,
    'data/games/g.yaml': 'title: Game\nfonts: { body: a.ttf, lost: "@fontsource/lost" }\n',
    'data/games/a.ttf': bundled('DejaVuSans'),
  };
  const editor = await editorOf(installInter(project(files)));
  expect(await editor.json('fonts')).toMatchObject({ installed: [INTER], names: [['body', 'DejaVu Sans']] });
  const specimen = (font) => editor.get('specimen', { font });
  const [body, heading, installed] = await Promise.all(
    ['body', 'heading', INTER].map((font) => bytesOf(specimen(font))),
  );
  expect([String(body.subarray(1, 4)), heading.equals(body), installed.equals(body)]).toEqual(['PNG', true, false]);
  expect((await specimen('lost')).status).toBe(404);
});

test('dropped fonts are sorted by what they are, and a damaged one is refused', async () => {
  const editor = await editorOf(project({ [DECK]: CARDS }));
  const sort = (...fonts) =>
    editor.send('sort-fonts', {
      files: fonts.map((bytes, index) => ({ name: `${index}.ttf`, base64: bytes.toString('base64') })),
    });
  const fira = ['BoldItalic', 'Bold', 'Regular', 'Italic'].map((style) => bundled(`FiraSans-${style}`));
  expect((await sort(...fira, interFile('italic'), interFile('normal'), bundled('DejaVuSans-Bold'))).families).toEqual([
    { name: 'Fira Sans', styles: { regular: 2, italic: 3, bold: 1, 'bold-italic': 0 } },
    { name: 'Inter', styles: { regular: 5, italic: 4 } },
    { name: 'DejaVu Sans', styles: { bold: 6 } },
  ]);
  expect(await sort(fira[0], Buffer.from('words'))).toEqual({
    reason: expect.stringMatching(/^1.ttf is not a whole font/),
  });
});
