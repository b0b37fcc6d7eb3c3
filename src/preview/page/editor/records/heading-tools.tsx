import { ImageUp, Plus, Settings2, Table2 } from 'lucide-preact';
import { IconButton } from '../../parts/icon-button.tsx';
import { game } from '../../state/game.ts';
import { go } from '../../state/place.ts';
import { openDialog } from '../overlays.tsx';
import { chooseFiles, PICTURE_TYPES } from '../saving/files.ts';
import { typingAhead } from '../saving/typing-ahead.ts';
import { ComponentSettings } from '../settings/component-settings.tsx';
import { dropPictures } from './drop-pictures.tsx';
import { addRecord, fetchRecordTable } from './record-actions.ts';
import { makeAndOpen } from './record-form.tsx';

/** Beside a component's title in the gallery. */
export function HeadingTools({ groupId }: { groupId: string }) {
  const group = game.value?.groups.find(({ id }) => id === groupId);
  if (!group || group.kind === 'rulebook' || group.kind === 'sheets') return null;
  const settings = (
    <IconButton
      icon={Settings2}
      label={`Settings of ${group.title}`}
      onClick={() => openDialog(ComponentSettings, { groupId })}
    />
  );
  if (group.kind === 'board') return <span class="heading-tools">{settings}</span>;
  const add = async () => {
    const table = await fetchRecordTable(groupId);
    if (table) makeAndOpen(table, (open) => addRecord(table, undefined, open));
    return table;
  };
  return (
    <span class="heading-tools">
      <IconButton
        icon={Plus}
        label={`Add a ${group.kind === 'deck' ? 'card' : 'piece'} to ${group.title}`}
        onClick={() => typingAhead(add())}
      />
      <IconButton icon={Table2} label={`${group.title} as a table`} onClick={() => go({ view: 'table', groupId })} />
      <IconButton
        icon={ImageUp}
        label={`Add pictures to ${group.title}, matched by name`}
        onClick={async () => dropPictures(await chooseFiles(PICTURE_TYPES, true), groupId)}
      />
      {settings}
    </span>
  );
}
