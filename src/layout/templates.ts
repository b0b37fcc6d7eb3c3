import { compileTemplate, type Template } from '../engine/template/compile.ts';
import type { TemplateScope } from '../engine/template/evaluator.ts';
import { compileChoices } from '../engine/template/fill.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Board } from '../model/project/board.ts';
import { backTemplateOf } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { type AnyComponent, sidesTemplateOf } from '../model/project/project.ts';
import { componentScope } from '../syntax/scope.ts';
import { slotScopes, spaceScopes } from './board/part-scopes.ts';
import type { LayoutContext } from './context.ts';
import { recordScope } from './scope.ts';

const BOARD_TEMPLATES = {
  'cell-template': 'cellTemplate',
  'place-template': 'placeTemplate',
  'track-template': 'trackTemplate',
  'slot-template': 'slotTemplate',
} as const;

export type TemplateKey = 'template' | 'back' | 'sides' | keyof typeof BOARD_TEMPLATES;

function nameUnder(key: TemplateKey, component: AnyComponent): string | undefined {
  if (key === 'template') return component.template;
  if (key === 'sides') return sidesTemplateOf(component);
  if (component.kind !== 'board') return backTemplateOf(component);
  return key === 'back' ? undefined : component[BOARD_TEMPLATES[key]];
}

/** The template that a key of the component names, ready to be filled with each of `scopes`. */
export async function templateUnder(
  key: TemplateKey,
  component: AnyComponent,
  context: LayoutContext,
  scopes: () => TemplateScope[] = () => [],
): Promise<Template | undefined> {
  const template = await compileTemplate(nameUnder(key, component), context, within(component.origin, key));
  if (template?.root.hasChoice) await compileChoices(template, scopes(), context);
  return template;
}

/** What a board's template reads for a cell or a place; or with neither, the title, the legend and the places. */
export function boardScope(board: Board, { view }: LayoutContext, entry?: Entry): TemplateScope {
  const scope = componentScope(view, board);
  if (entry) return recordScope(scope, entry, view);
  const fieldsOf = (things: readonly { entry: Entry }[] = []) => things.map((thing) => view.fields(thing.entry));
  const fields = {
    title: board.sourceTitle ?? board.title,
    legend: fieldsOf(board.grid?.samples),
    places: fieldsOf(board.places),
  };
  return recordScope({ ...scope, fields }, undefined, view);
}

export async function prepareBoardTemplates(board: Board, context: LayoutContext): Promise<void> {
  const scopesOf = (entries: Entry[]) => entries.map((entry) => boardScope(board, context, entry));
  const { cells, places } = board.parts;
  const samples = (board.grid?.samples ?? []).map(({ entry }) => entry);
  await templateUnder('template', board, context, () => [boardScope(board, context)]);
  await templateUnder('cell-template', board, context, () => scopesOf([...cells.entries, ...samples]));
  await templateUnder('place-template', board, context, () => scopesOf(places.entries));
  await templateUnder('track-template', board, context, () =>
    board.tracks.flatMap((track) => (track.shape === 'pegs' ? [] : spaceScopes(track, board, context).flat())),
  );
  await templateUnder('slot-template', board, context, () =>
    board.slots.flatMap((slot) => slotScopes(slot, board, context)),
  );
}
