import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { within } from '../model/diagnostics/origin.ts';
import { isBoard } from '../model/project/board.ts';
import type { Component } from '../model/project/component.ts';
import { type Game, ownComponents } from '../model/project/project.ts';
import { SIDE_FIELDS } from '../model/project/sides.ts';
import { checkContents } from './contents.ts';

/** Everything that can be checked without drawing. */
export async function validateGame(game: Game, problems: Problems): Promise<void> {
  for (const component of ownComponents(game)) {
    const builtIn = component.kind === 'pieces' ? SIDE_FIELDS : ['reverse'];
    checkDerived(component, problems);
    if (isBoard(component)) await (await import('./board.ts')).checkBoard(component, problems);
    else if (component.fieldTypes)
      (await import('./fields.ts')).checkFields(component, component.entries, problems, builtIn);
  }
  checkContents(game, problems);
  if (game.data.setup || game.checks || [game, ...ownComponents(game)].some(({ data }) => data.rules)) {
    await (await import('./rules/index.ts')).checkRules(game, problems);
  }
}

/** A derived field belongs to the record, so it is the same on every copy and face. */
function checkDerived(component: Component, problems: Problems): void {
  for (const [field, typed] of Object.entries(component.data.derive ?? {})) {
    const name = typeof typed === 'string' && /\{\{[^}]*(@(?:copy|parts?))\b/.exec(typed)?.[1];
    if (!name) continue;
    const [at, hint] = [within(component.origin, 'derive', field), `Write {{${name}}} in the template.`];
    problems.add('bad-template', at, `a derived field cannot read ${name}`, hint, { component });
  }
}
