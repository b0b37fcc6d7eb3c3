import { compileTemplate } from '../engine/template/compile.ts';
import type { Reads } from '../engine/template/formula.ts';
import { takeShadowed } from '../engine/template/formula.ts';
import type { LayoutContext } from '../layout/context.ts';
import type { Component } from '../model/component.ts';
import { backTemplateOf } from '../model/component.ts';
import type { Origin } from '../model/origin.ts';
import type { AnyComponent } from '../model/project.ts';
import { componentsInFocus, pieceOf } from '../model/project.ts';
import { warnOfShadowed } from '../syntax/scope.ts';
import { lintGame } from '../validate/lints/index.ts';
import { lintPaths } from '../validate/lints/paths.ts';

/** The warnings that need no rule. They come after layout, which knows what the templates read. */
export async function lintComponents(context: LayoutContext): Promise<void> {
  const { project, game, problems } = context;
  const components = componentsInFocus(game);
  const reads = new Map<Component, Map<string, Origin>>();
  for (const component of components) reads.set(component, await namesRead(component, context));
  lintGame(game, project, reads, problems);
  for (const { origin, ...read } of takeShadowed(problems)) {
    const component = components.find((each) => reads.get(each)?.get(`${read.name}?`)?.source === origin.source);
    warnOfShadowed(read, origin, problems, component && { component });
  }

  for (const name of project.templates.keys()) {
    const users = components.filter((component) => recordTemplatesOf(component).includes(name));
    if (users.length > 0) lintPaths((await compileTemplate(name, context))?.paths ?? [], users, game, problems);
  }
}

/** The templates that a component's records are drawn with. */
function recordTemplatesOf(component: AnyComponent): (string | undefined)[] {
  return component.kind === 'board'
    ? [component.cellTemplate, component.placeTemplate]
    : [backTemplateOf(component), component.template];
}

async function namesRead(component: AnyComponent, context: LayoutContext): Promise<Map<string, Origin>> {
  const names = component.kind === 'board' ? [component.template] : recordTemplatesOf(component);
  const readers: (Reads | undefined)[] = await Promise.all(names.map((name) => compileTemplate(name, context)));
  const piece = pieceOf(component);
  if (piece && 'parts' in piece && piece.parts)
    readers.push(await (await import('../layout/pieces/parts.ts')).compileParts(piece.parts, context));
  return new Map(readers.flatMap((reader) => [...(reader?.reads ?? [])]));
}
