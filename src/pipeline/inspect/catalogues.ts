// A game's catalogues: what they hold, and what they would if they were brought up to date.
import { posix } from 'node:path';
import { ProjectFiles } from '../../load/files/project-files.ts';
import { rulebookPath } from '../../load/game/game.ts';
import { parseLang } from '../../load/game/read-vocabulary.ts';
import { loadProjects } from '../../load/index.ts';
import { Problems, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import type { CatalogueEntry, PrintedText } from '../../model/project/catalogue-texts.ts';
import type { Game } from '../../model/project/project.ts';
import { Catalogue, cataloguePath, isStale, readCatalogue, sourceKey } from '../../translate/catalogue.ts';
import { type ReadEntry, readPo } from '../../translate/read-po.ts';
import { draftCatalogue } from '../translate.ts';

/** Undefined for what is no language's tag. */
export const langFrom = (typed: unknown) => unlessFaulty(() => parseLang(String(typed ?? '')));

export function langsOf(root: string, game: Game): string[] {
  return new ProjectFiles(root).list(posix.dirname(cataloguePath(game.id, ''))).flatMap(({ name }) => {
    const lang = /^(.+)\.po$/.exec(name)?.[1];
    return lang !== undefined && langFrom(lang) === lang ? lang : [];
  });
}

function describeEntry(entry: ReadEntry): CatalogueEntry {
  const { msgid, msgctxt, msgstr, comments, line } = entry;
  const before = isStale(entry)
    ? unlessFaulty(() => readPo(`${comments?.previous}\nmsgstr ""\n`).entries[0])
    : undefined;
  return {
    source: sourceKey(msgid),
    context: msgctxt || undefined,
    text: msgstr[0] ?? '',
    isStale: isStale(entry) || undefined,
    previous: before?.msgid,
    at: line,
  };
}

/** It has no `entries` where it cannot be read, which is reported. */
export function catalogueOf(root: string, game: Game, lang: string, problems = new Problems()) {
  const file = cataloguePath(game.id, lang);
  return { file, entries: readCatalogue(file, new ProjectFiles(root), problems)?.entries.map(describeEntry) };
}

/** What `translate` would write. Undefined while the game has errors. It is loaded anew, since translating it changes it. */
export async function draftFor(
  root: string,
  target: string,
  options: { lang: string; hide?: string[] },
  problems: Problems,
) {
  const project = (await loadProjects(root, [target], problems)).find(({ games }) => games.length > 0);
  const game = project?.games[0];
  const draft = game && (await draftCatalogue({ ...game, focus: undefined }, project, options, problems));
  return draft && { game, file: draft.own.path, was: draft.own.text ?? null, text: draft.text };
}

export async function printedTexts(
  root: string,
  target: string,
  options: { lang: string; hide?: string[] },
): Promise<PrintedText[] | undefined> {
  const draft = await draftFor(root, target, options, new Problems());
  if (!draft) return undefined;
  const rulebook = `${rulebookPath(draft.game.id)}:`;
  return new Catalogue(draft.file, draft.text, readPo(draft.text)).entries.map((entry) => {
    const { extracted = '', reference = '' } = entry.comments ?? {};
    const line = reference.startsWith(rulebook) ? Number.parseInt(reference.slice(rulebook.length), 10) : undefined;
    return { ...describeEntry(entry), places: extracted.split('\n').filter(Boolean), line };
  });
}
