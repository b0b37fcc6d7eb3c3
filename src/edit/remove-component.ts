import { Discovery } from '../load/files/discover.ts';
import { WORKBOOK_FILE } from '../load/files/file-names.ts';
import { Fault, Problems } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { isLoneDeck } from '../model/project/project.ts';
import { isFields } from '../model/value.ts';
import type { Drafts } from './drafts.ts';
import type { Games } from './games.ts';
import { editValues } from './yaml/values.ts';

const discover = (drafts: Drafts) => new Discovery(drafts.files, new Problems());
const componentFiles = async (drafts: Drafts) =>
  (await discover(drafts).componentsOf(() => true)).map(({ path }) => path);

/** Deletes its file and its line in `contents`. Templates and pictures stay. */
export async function removeComponent(games: Games, gameId: string, id: string): Promise<void> {
  const { drafts } = games;
  const { game, component } = await games.find(gameId, id);
  if (isLoneDeck(game))
    throw new Fault('not-editable', `${quote(id)} is all that there is`, 'Delete its file yourself.');
  if (component.game !== game.id)
    throw new Fault('not-editable', `${quote(id)} belongs to the base game, ${component.game}`, 'Delete it there.');
  const others = new Set(await componentFiles(drafts));
  // A file of records that only it named would now be taken for a component, so that goes too.
  for (let file: string | undefined = component.origin.source.file; file; ) {
    await refuseShared(drafts, file);
    drafts.remove(file);
    file = (await componentFiles(drafts)).find((path) => !others.has(path));
  }
  const { contents } = game.data;
  if (isFields(contents) && Object.hasOwn(contents, id))
    await editValues(drafts, game.origin.source.file, [{ path: ['contents', id], set: null }]);
}

async function refuseShared(drafts: Drafts, file: string): Promise<void> {
  const refuse = (why: string, hint: string) => new Fault('not-editable', `${file} ${why}`, hint);
  if (WORKBOOK_FILE.test(file))
    throw refuse(
      'is a workbook, which may hold more than this',
      'Move it out of data/, or delete the sheet in its own program.',
    );
  if (drafts.follow(file) !== file) throw refuse('is behind a link, so others may use it', 'Remove the link yourself.');
  for (const [other, named] of await discover(drafts).namedFiles())
    if (other !== file && [other, ...named].some((path) => drafts.follow(path) === file))
      throw refuse(`is also used by ${other}`, 'Take it out of that first.');
}
