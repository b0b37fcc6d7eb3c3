import { resolve } from 'node:path';
import { parseLang } from '../load/game/read-vocabulary.ts';
import { loadProjects } from '../load/index.ts';
import { type Diagnostic, hasErrors, Problems, readOption, UsageError } from '../model/diagnostics/diagnostic.ts';
import type { Game, Project } from '../model/project/project.ts';
import { Output } from '../output/output.ts';
import { type Catalogue, findEntry, placeOf, translationOf } from '../translate/catalogue.ts';
import { cataloguesOf, withTranslation } from '../translate/edition.ts';
import { defaultsIn } from '../translate/shipped.ts';
import { type CatalogueCounts, Collector, updateCatalogue } from '../translate/update.ts';
import { checkCover, sayTheRest } from './check.ts';
import type { ProjectOptions } from './kit.ts';
import { prepareKit } from './prepare.ts';
import { fillValues } from './values.ts';

export interface TranslateOptions extends ProjectOptions {
  /** A BCP 47 tag, such as `de` or `pt-BR`. */
  lang: string;
  /** Lists the texts of these fields too, which `print.hide` hides. */
  show?: string[];
}

export interface WrittenCatalogue extends CatalogueCounts {
  game: string;
  path: string;
}

export interface TranslateResult {
  ok: boolean;
  diagnostics: Diagnostic[];
  catalogues: WrittenCatalogue[];
}

/** Writes or updates each game's catalogue. With errors it writes none, since not every text would have been seen. */
export async function translate({ root = '.', targets = [], ...options }: TranslateOptions): Promise<TranslateResult> {
  const lang = readOption('lang', () => parseLang(options.lang));
  const problems = new Problems();
  const catalogues: WrittenCatalogue[] = [];
  for (const project of await loadProjects(resolve(root), targets, problems)) {
    // An expansion leaves out what its base's catalogue has, so bases come first.
    const depthOf = ({ base }: Game): number => (base ? 1 + depthOf(base) : 0);
    for (const game of project.games.toSorted((a, b) => depthOf(a) - depthOf(b))) {
      if (game.lang === lang) throw new UsageError(`${game.id} is written in ${lang} already.`);
      const written = await writeCatalogue({ ...game, focus: undefined }, project, { ...options, lang }, problems);
      if (written) catalogues.push(written);
    }
  }
  const diagnostics = problems.list();
  return { ok: !hasErrors(diagnostics), diagnostics, catalogues };
}

/** The game is laid out, so the catalogue holds just what prints. Undefined where it has errors. */
export async function draftCatalogue(
  game: Game,
  project: Project,
  { lang, show, hide, onProgress }: TranslateOptions & { hide?: string[] },
  problems: Problems,
): Promise<(CatalogueCounts & { own: Catalogue; text: string }) | undefined> {
  const [own, ...bases] = cataloguesOf(game, lang, project.files, problems) ?? [];
  if (!own) return undefined;
  await fillValues(game, problems);
  const collector = new Collector(own.path, game);
  const kit = await prepareKit(project, game, { show, hide, onProgress }, problems, {
    edition: withTranslation(game, collector),
  });
  await checkCover(kit);
  sayTheRest(kit, { needsSite: true });
  if (hasErrors(problems.list())) return undefined;

  const defaultFor = defaultsIn(lang, game);
  const uses = [...collector.uses].flatMap(([key, all]) => {
    const needed = all.filter((use) => {
      const found = findEntry([own, ...bases], key, () => placeOf(use.path));
      const isSpared = defaultFor(key, () => use) !== undefined && !(found && translationOf(found.entry));
      return !isSpared && (found?.catalogue ?? own) === own;
    });
    return needed.length > 0 ? [[key, needed] as const] : [];
  });
  const updated = updateCatalogue(new Map(uses), own, {
    'Project-Id-Version': game.id,
    // gettext asks for these three, and a translator's tool fills them in.
    'PO-Revision-Date': '',
    'Last-Translator': '',
    'Language-Team': '',
    Language: lang.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
  });
  return { ...updated, own };
}

async function writeCatalogue(
  game: Game,
  project: Project,
  { lang, show, onProgress }: TranslateOptions,
  problems: Problems,
): Promise<WrittenCatalogue | undefined> {
  const draft = await draftCatalogue(game, project, { lang, show, onProgress }, problems);
  if (!draft) return undefined;
  const { own, text, ...counts } = draft;
  const output = new Output(project.files.root, '.', problems);
  const endedAs = (typed: string) => (typed.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
  const isWritten = await (own.text === undefined ? output.create(own.path, text) : output.edit(own.path, endedAs));
  return isWritten ? { game: game.id, path: resolve(project.files.root, own.path), ...counts } : undefined;
}
