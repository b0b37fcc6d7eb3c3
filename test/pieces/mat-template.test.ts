import { describe, expect, it } from 'vitest';
import { built, diagnosticsOf } from '../support/project.ts';

const mat = (template) => ({
  'data/pieces/g/camp.yaml': `kind: mat
size: 120mm x 80mm
template: t
pieces: [{ name: Camp, most: 3, reverse: { name: Ruin, most: 2 } }]
parts: [{ track: "1-{{most}}", label: Morale }]
`,
  'templates/t.yaml': JSON.stringify(template),
});
const printed = (files) => built(files, { layout: 'single', bleed: '0' });
const TITLE = { text: '{{name}}', width: '50mm' };

describe('a mat with a template and parts', () => {
  it('has the parts in the content box, on both sides', async () => {
    const { pages, diagnostics } = await printed(mat({ row: [TITLE, { content: true, grow: 1 }] }));
    expect([pages.map(({ text }) => text), diagnostics]).toEqual([['Camp Morale 1 2 3', 'Ruin Morale 1 2'], []]);
    expect(pages[0].runs.find(({ text }) => text === 'Morale').x).toBeCloseTo(50, 0);
  });

  it('has them over a template with no such box', async () => {
    const { pages, pixels } = await printed(mat({ background: '#ffeecc', padding: '10mm' }));
    expect(pages[0].runs.find(({ text }) => text === 'Morale').x).toBeCloseTo(10, 0);
    expect((await pixels(0)).at(2, 2)).toEqual([255, 238, 204]);
  });

  it.each([
    ['too little room', { row: [TITLE, { content: true, width: '30mm', height: '4mm' }] }, /-overflow$/],
    ['two content boxes', { row: [{ content: true }, { content: true }] }, /^bad-template$/],
    ['a ground that hides its labels', { background: '#1c2028' }, /^(hidden-text|low-contrast)$/],
  ])('is told of %s', async (_, template, code) => {
    expect((await diagnosticsOf(mat(template)))[0].code).toMatch(code);
  });
});
