// A game's files as they are typed now. A kit has only what is sound in them, or what last was.
import { YAML_FILE } from '../../load/files/file-names.ts';
import { ProjectFiles } from '../../load/files/project-files.ts';
import { withBase } from '../../load/game/base-game.ts';
import { rulebookPath } from '../../load/game/game.ts';
import { readYaml } from '../../load/yaml/read.ts';
import { Problems, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { wholeFile } from '../../model/diagnostics/origin.ts';
import type { Document } from '../../model/project/document.ts';
import type { Game } from '../../model/project/project.ts';
import { type Fields, isFields } from '../../model/value.ts';

export const holdsKeys = (file: string) => YAML_FILE.test(file);

/** A spreadsheet or a bare list has none. Undefined where the file cannot be read. */
export async function typedKeys(root: string, file: string): Promise<Document | undefined> {
  if (!holdsKeys(file)) return { data: {}, origin: wholeFile(file) };
  const read = await readYaml(new ProjectFiles(root), file, new Problems());
  return read && { data: isFields(read.value) ? read.value : {}, origin: read.origin };
}

/** What an expansion that says nothing has of its base. */
export const handedDownBy = (base: Game): Fields => withBase({ data: {}, origin: base.origin }, base).data;

/** `text` is `null` where there is none, or where `lock` says why it cannot be read. */
export function typedRulebook(root: string, game: Game): { file: string; text: string | null; lock?: string } {
  const [file, files] = [rulebookPath(game.id), new ProjectFiles(root)];
  return unlessFaulty(
    () => ({ file, text: files.exists(file) ? files.text(file) : null }),
    ({ message, hint }) => ({ file, text: null, lock: `The rulebook cannot be read: ${message}. ${hint}` }),
  );
}
