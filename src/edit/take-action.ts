import { JSON_FILE, YAML_FILE } from '../load/files/file-names.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import type { Action } from './action.ts';
import { addComponent, addGame, fileWithKeys } from './components.ts';
import { addField } from './fields.ts';
import type { Games } from './games.ts';
import { paintCells, resizeGrid, setWalls } from './grid-map.ts';
import { changeRecords, type RecordsChanged } from './records/edit-records.ts';
import { removeComponent } from './remove-component.ts';
import { renameField } from './rename-field.ts';
import { dropFile, writeText } from './text.ts';
import { writeTranslation } from './translation.ts';
import { editValues } from './yaml/values.ts';

/** Makes an action's splices in the drafts. Throws a Fault where it cannot be taken. */
export async function takeAction(games: Games, action: Action): Promise<Partial<RecordsChanged>> {
  const { drafts } = games;
  switch (action.do) {
    case 'records':
      return changeRecords(games, action.game, action.component, action.edits);
    case 'add-game':
      return { added: [await addGame(drafts, action.title)] };
    case 'add-component':
      return { added: [await addComponent(games, action.game, action.title, action.kind)] };
    case 'remove-component':
      await removeComponent(games, action.game, action.component);
      break;
    case 'add-field':
      await addField(games, await games.find(action.game, action.component), action.field, action.type);
      break;
    case 'rename-field':
      await renameField(games, await games.find(action.game, action.component), action.field, action.to);
      break;
    case 'paint':
      paintCells(drafts, await games.find(action.game, action.component), action);
      break;
    case 'resize-grid':
      await resizeGrid(drafts, await games.find(action.game, action.component), action);
      break;
    case 'walls':
      await setWalls(drafts, await games.find(action.game, action.component), action);
      break;
    case 'values': {
      const hasKeys = action.edits.some(({ path }) => typeof path[0] === 'string');
      const file = hasKeys ? await fileWithKeys(drafts, action.file) : action.file;
      if (!YAML_FILE.test(file) && !JSON_FILE.test(file))
        throw new Fault('not-editable', `${file} is not YAML`, 'Change its records, or its whole text.');
      await editValues(drafts, file, action.edits);
      break;
    }
    case 'text':
      writeText(drafts, action);
      break;
    case 'translation':
      await games.whole(action.game);
      writeTranslation(drafts, action);
      break;
    case 'file':
      dropFile(drafts, action.file, Buffer.from(action.base64, 'base64'));
  }
  return {};
}
