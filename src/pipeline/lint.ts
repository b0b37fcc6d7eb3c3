import type { Template } from '../engine/template/compile.ts';
import { isLeftBlank } from '../engine/template/fill.ts';
import { type Reads, takeShadowed } from '../engine/template/formula.ts';
import type { LayoutContext } from '../layout/context.ts';
import { recordScopes } from '../layout/records.ts';
import { hasReverseField } from '../layout/reverse.ts';
import { templateUnder } from '../layout/templates.ts';
import { type Origin, within } from '../model/diagnostics/origin.ts';
import type { Component } from '../model/project/component.ts';
import { type AnyComponent, componentsInFocus, pieceOf } from '../model/project/project.ts';
import { templatesInUse } from '../model/project/template-file.ts';
import { groupBy } from '../support/group-by.ts';
import { hasHandlebars } from '../syntax/interpolation.ts';
import { warnOfShadowed } from '../syntax/scope.ts';
import { lintGame } from '../validate/lints/index.ts';
import { lintPaths } from '../validate/lints/paths.ts';

/** The keys that name the templates that a component's records are drawn with. */
const RECORD_KEYS = ['back', 'template', 'sides'] as const;
const BOARD_KEYS = ['cell-template', 'place-template'] as const;

/** The warnings that need no rule. They come after layout, which knows what the templates read. */
export async function lintComponents(context: LayoutContext): Promise<void> {
  const { project, game, problems } = context;
  const components = componentsInFocus(game);
  const reads = new Map<Component, Map<string, Origin>>();
  for (const component of components) reads.set(component, await namesRead(component, context));
  const templates = templatesInUse(project.templates);
  // A template name that is Handlebars is linted as one template, which reads all that the chosen ones do.
  for (const { template, origin } of components)
    if (hasHandlebars(template)) templates.set(template, { data: {}, origin: within(origin, 'template') });
  lintGame(game, { ...project, templates }, reads, problems);
  for (const { origin, ...read } of takeShadowed(context)) {
    const component = components.find((each) => reads.get(each)?.get(`${read.name}?`)?.source === origin.source);
    warnOfShadowed(read, origin, problems, component && { component });
  }

  const uses: { component: AnyComponent; template?: Template }[] = [];
  for (const component of components)
    for (const key of component.kind === 'board' ? BOARD_KEYS : RECORD_KEYS)
      uses.push({ component, template: await templateUnder(key, component, context) });
  for (const [template, users] of groupBy(uses, (use) => use.template))
    if (template) lintPaths(template.paths, [...new Set(users.map(({ component }) => component))], game, problems);
}

async function namesRead(component: AnyComponent, context: LayoutContext): Promise<Map<string, Origin>> {
  const front = await templateUnder('template', component, context);
  if (component.kind === 'board') return new Map(front?.reads);
  const readers: (Reads | undefined)[] = [
    await templateUnder('back', component, context),
    front,
    await templateUnder('sides', component, context),
  ];
  const piece = pieceOf(component);
  if (piece && 'parts' in piece && piece.parts)
    readers.push(await (await import('../layout/pieces/parts.ts')).compileParts(piece.parts, component, context));
  // The built-in look prints every field of a record that names no template.
  const plain = front?.root.hasChoice
    ? recordScopes(component, context).filter(({ scope }) => isLeftBlank(front, scope, context))
    : [];
  const others = [
    ...plain.flatMap(({ entry }) => Object.keys(entry.fields)),
    ...(hasReverseField(component) ? [] : ['reverse']),
  ];
  return new Map([
    ...others.map((name) => [`${name}?`, component.origin] as const),
    ...readers.flatMap((reader) => [...(reader?.reads ?? [])]),
  ]);
}
