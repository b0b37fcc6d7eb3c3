import { copiesOf } from '../model/component.ts';
import type { Problems } from '../model/diagnostic.ts';
import { keyWithin, within } from '../model/origin.ts';
import type { Game } from '../model/project.ts';
import { ownComponents } from '../model/project.ts';
import { isFields, own } from '../model/value.ts';
import { quote, suggest } from '../model/wording.ts';

/** The list on the side of the box must name every component, with the number that gets printed. */
export function checkContents(game: Game, problems: Problems): void {
  const { contents } = game.data;
  if (!isFields(contents)) return;
  const ids = ownComponents(game).map(({ id }) => id);
  for (const id of Object.keys(contents).filter((listed) => !ids.includes(listed))) {
    problems.add(
      'broken-reference',
      keyWithin(game.origin, 'contents', id),
      `there is no component ${quote(id)}${game.base ? ` in ${game.id}` : ''}`,
      game.base?.directory.has(id) ? "List only the expansion's own components." : suggest(id, ids),
    );
  }
  for (const component of ownComponents(game).filter(({ incomplete }) => !incomplete)) {
    const { id, origin } = component;
    const [expected, found] = [own(contents, id), copiesOf(component)];
    if (expected === undefined) {
      problems.add(
        'contents-mismatch',
        keyWithin(game.origin, 'contents'),
        `contents does not list ${id}`,
        `Add \`${id}: ${found}\`.`,
        { component },
      );
    } else if (expected !== found) {
      const noun = { deck: 'card', pieces: 'piece', board: 'board' }[component.kind] + (found === 1 ? '' : 's');
      const hint = `Change the counts in ${origin.source.file}, or this number.`;
      problems.add(
        'contents-mismatch',
        within(game.origin, 'contents', id),
        `${id} has ${found} ${noun}, expected ${expected}`,
        hint,
        { component },
      );
    }
  }
}
