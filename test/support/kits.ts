import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadProjects } from '../../src/load/index.ts';
import { Problems } from '../../src/model/diagnostics/diagnostic.ts';
import { prepareKits } from '../../src/pipeline/prepare.ts';
import { spokenWords } from '../../src/pipeline/site/face-words.ts';
import { fillValues } from '../../src/pipeline/values.ts';
import { validateGame } from '../../src/validate/index.ts';
import { folder, REPOSITORY } from './project.ts';

/** A copy of one shipped game, as a project of its own. */
export function copyOfKit(game) {
  const root = folder();
  const folders = ['cards', 'boards', 'pieces', 'art', 'fonts'].map((kind) => `data/${kind}/${game}`);
  for (const path of [`data/games/${game}.yaml`, `data/rulebooks/${game}.md`, ...folders, 'templates']) {
    if (existsSync(join(REPOSITORY, path))) cpSync(join(REPOSITORY, path), join(root, path), { recursive: true });
  }
  return root;
}

/**
 * Shows that each of a kit's rules can fail. A case is [what it checks, file under data/, text or pattern,
 * its replacement, a pattern that the message or hint of some error must match].
 * A file under templates/ is named from the root, and its case is laid out and proofed as well.
 */
export function breaks(game, cases) {
  const root = copyOfKit(game);
  test.each(cases)(`${game}: %s`, async (_, file, before, after, expected) => {
    const isTemplate = file.startsWith('templates/');
    const path = join(root, isTemplate ? '' : 'data', file);
    const original = readFileSync(path, 'utf8');
    const edited = original.replace(before, after);
    expect(edited).not.toBe(original);
    writeFileSync(path, edited);
    const check = isTemplate ? proofed : validated;
    const problems = await check(root, game).finally(() => writeFileSync(path, original));
    const errors = problems.list().filter(({ severity }) => severity === 'error');
    expect(errors.map(({ message, hint }) => `${message} ${hint}`)).toContainEqual(expect.stringMatching(expected));
  });
}

/**
 * Shows that a number has one home. It makes `edits`, each [file under data/, text or pattern, its replacement], and expects
 * no error, and each of `printed` to match the words of the rulebook or component of that id.
 */
export function flows(game, name, edits, printed) {
  test(`${game}: ${name}`, async () => {
    const root = copyOfKit(game);
    for (const [file, before, after] of edits) {
      const path = join(root, 'data', file);
      const original = readFileSync(path, 'utf8');
      expect(original).toMatch(before);
      writeFileSync(path, original.replace(before, after));
    }
    const { kits, problems } = await prepareKits({ root, targets: [game] });
    expect(problems.list().filter(({ severity }) => severity === 'error')).toEqual([]);
    const [{ rulebook, items }] = kits;
    const facesOf = (id) =>
      items.filter(({ component }) => component.id === id).flatMap(({ front, back }) => [front, back ?? front]);
    for (const [id, pattern] of printed) {
      const faces = id === 'rulebook' ? rulebook : facesOf(id);
      expect(
        faces
          .map(({ marks }) => spokenWords(marks))
          .join(' ')
          .replace(/\s+/g, ' '),
      ).toMatch(pattern);
    }
  });
}

async function validated(root, game) {
  const problems = new Problems();
  const [{ games }] = await loadProjects(root, [game], problems);
  await fillValues(games[0], problems);
  await validateGame(games[0], problems);
  return problems;
}

async function proofed(root, game) {
  return (await prepareKits({ root, targets: [game] })).problems;
}
