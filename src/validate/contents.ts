import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { plural, quote, suggest } from '../model/diagnostics/message.ts';
import { keyWithin, within } from '../model/diagnostics/origin.ts';
import { copiesOf } from '../model/project/component.ts';
import { nounOf } from '../model/project/declared-fields.ts';
import { boxedComponents, type Game, isPage } from '../model/project/project.ts';
import { isFields, own } from '../model/value.ts';

/** The list on the side of the box must name every component, with the number that gets printed. */
export function checkContents(game: Game, problems: Problems): void {
  const { contents } = game.data;
  if (!isFields(contents)) return;
  const ids = boxedComponents(game).map(({ id }) => id);
  for (const id of Object.keys(contents).filter((listed) => !ids.includes(listed))) {
    const isSheet = game.components.some((one) => one.id === id && isPage(one));
    problems.add(
      'broken-reference',
      keyWithin(game.origin, 'contents', id),
      isSheet
        ? `${id} is a page, which is not in the box`
        : `there is no component ${quote(id)}${game.base ? ` in ${game.id}` : ''}`,
      isSheet
        ? 'Remove it from the list.'
        : game.base?.directory.has(id)
          ? "List only the expansion's own components."
          : suggest(id, ids),
    );
  }
  for (const component of boxedComponents(game).filter(({ incomplete }) => !incomplete)) {
    const { id, kind, origin } = component;
    const [expected, found] = [own(contents, id), copiesOf(component)];
    if (expected === found) continue;
    const [at, message, hint] =
      expected === undefined
        ? [keyWithin(game.origin, 'contents'), `contents does not list ${id}`, `Add \`${id}: ${found}\`.`]
        : [
            within(game.origin, 'contents', id),
            `${id} has ${plural(found, kind === 'board' ? kind : nounOf(component))}, expected ${expected}`,
            `Change the counts in ${origin.source.file}, or this number.`,
          ];
    problems.add('contents-mismatch', at, message, hint, { component });
  }
}
