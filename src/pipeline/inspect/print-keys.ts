import { posix } from 'node:path';
import { ProjectFiles } from '../../load/files/project-files.ts';
import { readYaml } from '../../load/yaml/read.ts';
import { Problems, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { type Game, isLoneDeck } from '../../model/project/project.ts';
import { type Fields, isFields } from '../../model/value.ts';
import { cataloguePath } from '../../translate/catalogue.ts';

export const printOf = (data: unknown): Fields => (isFields(data) && isFields(data.print) ? data.print : {});

/** What a game's own file has under `print`: without its base's, and with what is faulty. */
export async function typedPrint(root: string, game: Game): Promise<Fields> {
  if (isLoneDeck(game)) return {};
  return printOf((await readYaml(new ProjectFiles(root), game.origin.source.file, new Problems()))?.value);
}

/** The languages that a game has a catalogue for. */
export function editionsOf(root: string, { id }: Game): string[] {
  const listed = unlessFaulty(() => new ProjectFiles(root).list(posix.dirname(cataloguePath(id, '')))) ?? [];
  return listed.flatMap(({ name }) => /^(.+)\.po$/.exec(name)?.[1] ?? []);
}
