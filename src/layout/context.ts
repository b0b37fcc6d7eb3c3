import type { Engine } from '../engine/engine.ts';
import { createEngine } from '../engine/engine.ts';
import { readLexicon } from '../engine/text/read-lexicon.ts';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import type { PaperSettings } from '../model/print.ts';
import { shapedBleed } from '../model/print.ts';
import type { Component } from '../model/project/component.ts';
import { findPrintedEntry, sayAbout } from '../model/project/directory.ts';
import { type Game, isLoneDeck, type Project } from '../model/project/project.ts';
import type { RecordView } from '../model/project/record-view.ts';
import { keywordFinderOf } from '../syntax/keywords.ts';
import { FaultLog } from './faults.ts';
import type { LayoutMemory } from './memory.ts';
import { Showcase } from './shown/showcase.ts';

/** Everything that laying out one game draws on. */
export interface LayoutContext extends Engine {
  project: Project;
  game: Game;
  view: RecordView;
  /** The page's size is for tiles, rulebooks and the cover. */
  settings: PaperSettings;
  faults: FaultLog;
  /** The faults of what only low ink draws. They are reported only when printing in low ink. */
  lowInkFaults: FaultLog;
  showcase: Showcase;
  /** The context of the game that this one extends. */
  base?: LayoutContext;
  /** Given by the preview, which lays the game out again after each edit. */
  memory?: LayoutMemory;
  /** The id of the one record to draw. */
  onlyRecord?: string;
}

export async function createLayoutContext(
  project: Project,
  view: RecordView,
  settings: PaperSettings,
  problems: Problems,
  { memory, onPicture, isBled }: Pick<LayoutContext, 'memory' | 'onPicture' | 'isBled'> = {},
): Promise<LayoutContext> {
  const { game } = view;
  const nameOf = (id: string, record: string) => {
    memory?.noteName();
    return sayAbout(game, id, () => view.printedName(findPrintedEntry(game, id, record)));
  };
  const showcase = new Showcase(game, settings.paper);
  const sizeOfShown = (name: string) => {
    memory?.noteName();
    return showcase.sizeOf(name);
  };
  const sample = () => {
    const records = game.components.flatMap(({ entries }) => entries.map((entry) => view.typed(entry)));
    return JSON.stringify([view.gameValues, game.components.map(({ title }) => title), records, game.rulebook?.text]);
  };
  const writing = { lang: game.lang, sample, origin: game.origin };
  const engine = await createEngine(
    { files: project.files, fonts: game.fonts, icons: game.icons, writing, keptFiles: memory?.keptFiles },
    {
      palette: game.colors,
      lexicon: {
        lang: game.lang,
        smartQuotes: game.smartQuotes,
        hasDiscs: isLoneDeck(game),
        finder: keywordFinderOf(game, (entry) => view.name(entry)),
        styles: new Map(),
        icons: new Map(),
        keywordStyles: new Map(),
      },
      translation: game.translation,
      templates: project.templates,
      problems,
      shapedBleed: shapedBleed(settings),
      isBled,
      nameOf,
      sizeOfShown,
      onPicture,
    },
  );
  readLexicon(game, engine);
  const [faults, lowInkFaults] = [new FaultLog(game, problems), new FaultLog(game, problems)];
  return { ...engine, project, game, view, settings, faults, lowInkFaults, showcase, memory };
}

/** The context of the game that prints a component: this one, or one that it extends. */
export function homeOf(component: Component, context: LayoutContext): LayoutContext {
  return context.base && component.game !== context.game.id ? homeOf(component, context.base) : context;
}
