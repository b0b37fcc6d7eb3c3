import { describe, expect, it } from 'vitest';
import { translated } from '../support/catalogue.ts';
import { built, project } from '../support/project.ts';
import { BOARD, problemsOf } from './support.ts';

const NIGHT = [16, 32, 64];
const ART = {
  'art/night.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path fill="#102040" d="M0 0h2v1H0z"/></svg>',
  'templates/night.yaml': 'image: ../art/night.svg',
};
const onArt = (parts) => `size: 200mm x 100mm\ntemplate: night\n${parts}`;
const SINGLE = { layout: 'single', bleed: '0' };
const printed = (parts, files) => built({ [BOARD]: onArt(parts), ...ART, ...files }, SINGLE);
const regions = (look) => `places:
  - { name: West, at: [40mm, 50mm], size: 60mm, shape: diamond, ${look} }
  - { name: East, at: [160mm, 50mm], size: 60mm, ${look} }
links: [{ between: [west, east], color: "#ff0000" }]
`;
const FIXTURES = `tracks: [{ name: Tide, spaces: [Low, High], marks: { High: Flood }, at: [40mm, 50mm], space: 24mm }]
slots: [{ name: Cargo, size: 30mm, labels: [Fore, Aft], at: [140mm, 50mm] }]
`;
const BY_TEMPLATES = `${FIXTURES}track-template: space\nslot-template: slot`;
const TEMPLATES = {
  'templates/space.yaml': 'color: white\ntext: "{{number}} {{value}} {{label}}"',
  'templates/slot.yaml': 'color: white\ntext: "{{name}} {{label}} {{number}}"',
};

describe('a board on an illustration', () => {
  it('shows the art through slots and tracks, whose labels can still be read', async () => {
    const { pixels, diagnostics } = await printed(`tracks:
  - { name: Tide, spaces: 2, space: 30mm, at: [40mm, 50mm], background: transparent }
slots: [{ name: Cargo, size: 40mm, at: [140mm, 50mm], background: transparent }]`);
    const { at } = await pixels(0);
    // The first is where the line between two spaces would run.
    expect([at(36, 53.5), at(140, 35), diagnostics]).toEqual([NIGHT, NIGHT, []]);
  });

  it.each([
    ['see-through', regions('background: transparent'), {}],
    ['drawn by a bare template', `${regions('text: A')}place-template: r`, { 'templates/r.yaml': 'opacity: 1' }],
    [
      'drawn by a template with a path',
      `${regions('text: A')}place-template: r`,
      { 'templates/r.yaml': 'path: M0 0L0 100L100 100L100 0Z\nborder-width: 0.2pt' },
    ],
  ])('stops links at the outline of a region that is %s', async (_, parts, files) => {
    const { pixels, diagnostics } = await printed(parts, files);
    const { at } = await pixels(0);
    expect([at(65, 50), at(72, 50), at(128, 50), at(133, 50)]).toEqual([NIGHT, [255, 0, 0], [255, 0, 0], NIGHT]);
    expect(diagnostics).toEqual([]);
  });

  it('names a region inside it', async () => {
    const { pages } = await printed(regions('background: "#fff3"'));
    const { x, y, width } = pages[0].runs.find(({ text }) => text === 'East');
    expect(Math.hypot(x + width / 2 - 160, y - 50)).toBeLessThan(3);
  });

  it('draws each slot and space with its template, in any language', async () => {
    const root = project({ [BOARD]: onArt(BY_TEMPLATES), ...ART, ...TEMPLATES });
    expect((await built(root, SINGLE)).text).toBe('Tide 1 Low 2 High Flood Cargo Fore 1 Cargo Aft 2');
    await translated(root, { Low: 'Ebbe', Flood: 'Flut', Cargo: 'Fracht', Aft: 'Heck' });
    const { text } = await built(root, { ...SINGLE, lang: 'de' });
    expect(text).toBe('Tide 1 Ebbe 2 High Flut Fracht Fore 1 Fracht Heck 2');
  });

  it("proofreads a template's words against the art", async () => {
    const dark = { 'templates/slot.yaml': 'color: "#102040"\ntext: "{{label}}"' };
    const problems = await problemsOf(onArt(BY_TEMPLATES), { ...ART, ...TEMPLATES, ...dark });
    expect(problems[0]).toMatchObject({ code: 'hidden-text', message: expect.stringContaining('Fore') });
  });
});
