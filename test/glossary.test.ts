import { expect, test } from 'vitest';
import { built } from './support/project.ts';

test('a glossary lists only the spellings that could not be found under the name', async () => {
  const pdf = await built(
    {
      'data/games/g.yaml': 'title: G\nkeywords:\n  Fly: { text: Up., also: [fly, Flying, Flies] }\n',
      'data/rulebooks/g.md': '{glossary}\n',
    },
    { only: ['rulebook'], cover: false },
  );
  expect(pdf.pages[0].text.replace(/\s/g, '')).toContain('Fly,FliesUp.');
});
