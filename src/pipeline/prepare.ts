import { resolve } from 'node:path';
import { loadFlexbox } from '../engine/boxes/yoga.ts';
import { checkPaper } from '../impose/paper.ts';
import { isOnStock } from '../impose/stock.ts';
import { createLayoutContext, type LayoutContext } from '../layout/context.ts';
import type { LayoutMemory } from '../layout/memory.ts';
import { layoutInFull, withShownFaces } from '../layout/shown/index.ts';
import { parseLang } from '../load/game/read-vocabulary.ts';
import { loadTemplates } from '../load/game/templates.ts';
import { loadTargets } from '../load/index.ts';
import { hasErrors, Problems, readOption } from '../model/diagnostics/diagnostic.ts';
import type { Face } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import { type PrintOptions, type PrintSettings, printSettings } from '../model/print.ts';
import type { Game, Project } from '../model/project/project.ts';
import { componentsInFocus } from '../model/project/project.ts';
import { RecordView } from '../model/project/record-view.ts';
import { DiskCache } from '../output/cache.ts';
import { startBitmap } from '../render/bitmaps.ts';
import { validateGame } from '../validate/index.ts';
import { layoutBaseItems } from './base-items.ts';
import type { Kit, ProjectOptions } from './kit.ts';
import { lintComponents } from './lint.ts';
import { proofKit } from './proof.ts';
import { fillValues, withValues } from './values.ts';

export interface Prepared {
  root: string;
  kits: Kit[];
  problems: Problems;
  /** A command that writes files also saves this. */
  cache: DiskCache;
}

/** What a process that keeps running adds. */
interface Live {
  memory?: LayoutMemory;
  beforeLayout?(problems: Problems, contextWith: (problems: Problems) => Promise<LayoutContext>): Promise<void>;
}

/** An export knows whether its faces have bleed, whatever the print settings say. */
interface Trimming {
  isBled?: boolean;
}

/** Load, validate, lay out and proof: the part of the pipeline that every command shares. */
export async function prepareKits(
  options: ProjectOptions & PrintOptions & Trimming & { out?: string },
  live?: Live,
): Promise<Prepared> {
  printSettings(options);
  const root = resolve(options.root ?? '.');
  const problems = new Problems();
  const kits: Kit[] = [];
  const cache = new DiskCache(root, options.out);

  const [, targets] = await Promise.all([
    // It compiles on another thread.
    loadFlexbox(),
    loadTargets(root, options.targets ?? [], problems, options),
  ]);
  for (const [files, games] of targets) {
    for (const game of games) {
      // Each reads its templates for itself, so that a broken one counts against just those that use it.
      const own = problems.forGame(game.id);
      const project = { files, games: [game], templates: await loadTemplates([game], files, own) };
      kits.push(await prepareKit(project, game, options, own, { ...live, cache }));
    }
  }
  return { root, kits, problems, cache };
}

/** Whether it has no error, nor the project one that may be any game's. */
export function isSound({ context }: Kit): boolean {
  return !hasErrors(context.problems.list());
}

export async function prepareKit(
  project: Project,
  source: Game,
  options: ProjectOptions & PrintOptions & Trimming,
  problems: Problems,
  {
    memory,
    beforeLayout,
    edition,
    cache = new DiskCache(project.files.root),
  }: Live & { edition?: Game; cache?: DiskCache } = {},
): Promise<Kit> {
  const settings = printSettings(options, source.print);
  const isBled = options.isBled ?? (settings.bleed === undefined ? settings.layout === 'single' : settings.bleed > 0);
  await fillValues(source, problems);
  await validateGame(source, problems);
  const worded = edition ?? (await inLanguage(source, options.lang, project, problems));
  const game = await withValues(worded, project, settings.hide, problems);
  const contextOf = async (one: Game): Promise<LayoutContext> => ({
    ...(await createLayoutContext(project, new RecordView(one, settings.hide), settings, problems, {
      memory: one === game ? memory : undefined,
      onPicture: (picture, width) => startBitmap(picture, width, cache),
      isBled,
    })),
    base: one.base && (await contextOf(one.base)),
  });
  await beforeLayout?.(problems, (own) =>
    createLayoutContext(project, new RecordView(game, settings.hide), settings, own),
  );
  const context = await contextOf(game);
  const items = await layoutItems(context, options);
  const baseItems = await layoutBaseItems(context);
  const rulebook = await withShownFaces(await layoutPages([...baseItems, ...items], context), context);
  reportFaults(context, settings);
  reportUnusedTranslations({ context, settings }, false);
  await lintComponents(context);
  await proofKit({ items, rulebook, settings, context, cache }, baseItems, isBled);
  const stock =
    (settings.grid || settings.origin) &&
    (await import('./stock.ts')).stockOf(game, items, settings, options, problems);
  return {
    game,
    view: context.view,
    settings: stock ? { ...settings, stock } : settings,
    context,
    items: items.filter((item) => isOnStock(item, { stock }) || checkPaper(item, settings, problems)),
    rulebook,
    cache,
  };
}

async function inLanguage(
  source: Game,
  typed: string | undefined,
  { files }: Project,
  problems: Problems,
): Promise<Game> {
  const isEnglish = /^en\b/.test(source.lang ?? 'en');
  const game = isEnglish ? source : (await import('../translate/shipped.ts')).withShippedPhrases(source);
  if (typed === undefined) return game;
  const lang = readOption('lang', () => parseLang(typed));
  return (await import('../translate/edition.ts')).editionOf(game, lang, files, problems);
}

async function layoutItems(context: LayoutContext, { onProgress }: ProjectOptions): Promise<Item[]> {
  const { game } = context;
  const components = componentsInFocus(game);
  const items: Item[][] = [];
  for (const [done, component] of components.entries()) {
    onProgress?.({ game: game.id, stage: 'laying out', done, total: components.length });
    items.push(await layoutInFull(component, context));
  }
  return items.flat();
}

async function layoutPages(items: readonly Item[], context: LayoutContext): Promise<Face[]> {
  const { game, problems } = context;
  const pageTemplates = game.templates ? await import('../layout/pages/page-template.ts') : undefined;
  // The cover is drawn later, but its template's faults and words count now.
  await pageTemplates?.pageTemplateOf('cover', context);
  const template = await pageTemplates?.pageTemplateOf('rulebook', context);
  if (!game.rulebook || game.focus !== undefined) return [];
  const [{ readRulebook }, { layoutRulebook }] = await Promise.all([
    import('../load/game/rulebook.ts'),
    import('../layout/rulebook/index.ts'),
  ]);
  return layoutRulebook(await readRulebook(game.rulebook, problems, game.translation), items, context, template);
}

function reportFaults({ faults, lowInkFaults }: LayoutContext, { ink }: PrintSettings): void {
  faults.flush();
  if (ink === 'low') lowInkFaults.flush();
}

/**
 * Reports the catalogue's entries that nothing prints. That is known only after the whole game is laid out without
 * errors.
 */
export function reportUnusedTranslations(
  { context, settings }: Pick<Kit, 'context' | 'settings'>,
  isAllSaid: boolean,
): void {
  const { game, problems } = context;
  const isWhole = game.focus === undefined && String(settings.hide) === String([...new Set(game.print.hide)]);
  if (game.translation && isWhole && !hasErrors(problems.list())) game.translation.reportUnused?.(isAllSaid);
}
