import { posix } from 'node:path';
import { BACK_WORDS } from '../model/component.ts';
import type { Problems } from '../model/diagnostic.ts';
import type { Document } from '../model/document.ts';
import { type Origin, within } from '../model/origin.ts';
import type { Game } from '../model/project.ts';
import { isFields, type Value } from '../model/value.ts';
import { quote, suggest } from '../model/wording.ts';
import { checkSchema } from './check-schema.ts';
import type { ProjectFiles } from './files.ts';
import { readYaml } from './yaml/read.ts';

const FRONT_KEYS = ['template', 'cell-template', 'place-template'];

/** Reads the templates that the games name, and those that these use. */
export async function loadTemplates(
  games: Game[],
  files: ProjectFiles,
  problems: Problems,
): Promise<Map<string, Document>> {
  const templates = new Map<string, Document>();
  const tried = new Set<string>();

  async function load(name: string, namedAt: Origin): Promise<void> {
    const stem = problems.attempt(namedAt, () => files.resolve('templates/.template', name.replace(/\.ya?ml$/, '')));
    if (stem === undefined || tried.has(name)) return;
    const path = [`${stem}.yaml`, `${stem}.yml`].find((candidate) => files.exists(candidate));
    if (path === undefined) {
      const known = problems.attempt(namedAt, () => templateNames(files, 'templates')) ?? [];
      problems.add(
        'unknown-template',
        namedAt,
        `there is no template ${quote(name)}`,
        suggest(name, known, `Create ${stem}.yaml, or leave the key out for the built-in look.`),
      );
      return;
    }
    tried.add(name);
    const file = await readYaml(files, path, problems, namedAt);
    if (!file) return;
    const document = checkSchema('template', file.value, file.origin, problems);
    templates.set(name, document);
    for (const [used, at] of usesIn(document.data, document.origin)) await load(used, at);
  }

  for (const [name, at] of games.flatMap((game) => game.components).flatMap(namedBy)) await load(name, at);
  return templates;
}

/** The names of the templates that a component is drawn with, and of those that these use. */
export function templatesOf(component: Document, templates: ReadonlyMap<string, Document>): string[] {
  const names = new Set(namedBy(component).map(([name]) => name));
  for (const name of names) {
    const template = templates.get(name);
    for (const [used] of template ? usesIn(template.data, template.origin) : []) names.add(used);
  }
  return [...names];
}

function namedBy({ data, origin }: Document): [name: string, at: Origin][] {
  const keys = BACK_WORDS.some((word) => word === data.back) ? FRONT_KEYS : [...FRONT_KEYS, 'back'];
  return keys.filter((key) => data[key] !== undefined).map((key) => [String(data[key]), within(origin, key)]);
}

function usesIn(box: Value, origin: Origin): [name: string, at: Origin][] {
  if (!isFields(box)) return [];
  const below = ['row', 'column', 'stack'].flatMap((flow) =>
    ((box[flow] ?? []) as Value[]).flatMap((child, index) => usesIn(child, within(origin, flow, index))),
  );
  return box.use === undefined ? below : [[String(box.use), within(origin, 'use')], ...below];
}

function templateNames(files: ProjectFiles, folder: string, depth = 0): string[] {
  return files.list(folder).flatMap(({ name, isFolder }) => {
    const path = posix.join(folder, name);
    if (isFolder) return depth < 3 ? templateNames(files, path, depth + 1) : [];
    return /\.ya?ml$/.test(name) ? path.replace(/^templates\/|\.ya?ml$/g, '') : [];
  });
}
