import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { loadProjects } from '../../src/load/index.ts';
import { Problems } from '../../src/model/diagnostics/diagnostic.ts';
import { applyActions, revert } from '../../src/pipeline/edit.ts';
import { DECK, project } from './project.ts';

export const read = (root, file = DECK) => readFileSync(join(root, file), 'utf8');

export function contentsOf(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name).slice(root.length + 1));
  return Object.fromEntries(paths.map((path) => [path, read(root, path)]));
}

export async function gamesOf(root, ...targets) {
  return (await loadProjects(root, targets, new Problems()))[0].games;
}

export const records = (...edits) => ({ do: 'records', game: 'g', component: 'deck', edits });

export const values = (file, ...edits) => ({ do: 'values', file, edits });

export async function made(root, actions, games) {
  const outcome = await applyActions(root, actions, games);
  expect(outcome.diagnostics).toBeUndefined();
  return outcome;
}

/** Takes the actions in a new project, and holds undo and redo to the bytes. Gives the files after them. */
export async function edited(files, ...actions) {
  const root = project(files);
  const before = contentsOf(root);
  const outcome = await made(root, actions);
  const after = contentsOf(root);
  const undone = await revert(root, outcome.undo);
  expect(contentsOf(root)).toEqual(before);
  await revert(root, undone.undo);
  expect(contentsOf(root)).toEqual(after);
  return Object.defineProperties(after, { outcome: { value: outcome }, root: { value: root } });
}

/** The actions must be refused, and leave every file as it was. Gives the reason. */
export async function refused(files, ...actions) {
  const root = typeof files === 'string' ? files : project(files);
  const before = contentsOf(root);
  const { ok, diagnostics, conflicts } = await applyActions(root, actions);
  expect([ok, diagnostics?.length, contentsOf(root)]).toEqual([false, 1, before]);
  return { ...diagnostics[0], conflicts };
}
