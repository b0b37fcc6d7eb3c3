// The game's colours, icons, styles, keywords, tables and supplies: each a list of things by name.
import { ChevronDown, ChevronRight, Pencil, Plus, Trash2, Undo2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { gameSchema } from '../../../../model/schema/game.ts';
import type { Schema } from '../../../../model/schema/parts.ts';
import { isFields, own, printed } from '../../../../model/value.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { classes } from '../../parts/words.ts';
import { ProblemNote } from '../controls/field.tsx';
import { openDialog } from '../overlays.tsx';
import { EntryParts, MainPart } from './entry.tsx';
import { AddEntry, deleteEntry, LISTS, RenameEntry } from './entry-dialogs.tsx';
import { FromBase, isWithin, mapAt, propertiesOf, type SettingsProps } from './setting.tsx';
import { sizeOfTable, TableParts } from './table.tsx';

interface ListProps extends SettingsProps {
  list: keyof typeof LISTS;
}

export function NamedList({ file, list }: ListProps) {
  const [opened, setOpened] = useState<readonly string[]>([]);
  const toggle = (name: string) =>
    setOpened(opened.includes(name) ? opened.filter((one) => one !== name) : [...opened, name]);
  const names = Object.keys({ ...mapAt(file.base?.data, list), ...mapAt(file.data, list) });
  const onAdded = (name: string) => (list === 'styles' || list === 'tables') && toggle(name);
  return (
    <>
      {file.problems.map(
        (problem, index) => problem.at.join() === list && <ProblemNote key={index} problem={problem} />,
      )}
      <ul class={`named ${list}`}>
        {names.map((name) => (
          <Row key={name} {...{ file, list, name }} isOpen={opened.includes(name)} onToggle={() => toggle(name)} />
        ))}
      </ul>
      <button type="button" class="add" onClick={() => openDialog(AddEntry, { file, list, onAdded })}>
        <Plus size={15} aria-hidden="true" /> Add {LISTS[list].one}
      </button>
    </>
  );
}

function Row({ isOpen, onToggle, ...props }: ListProps & { name: string; isOpen: boolean; onToggle(): void }) {
  const { file, list, name } = props;
  const schema = (propertiesOf(gameSchema)[list]?.additionalProperties ?? {}) as Schema;
  const [typed, inherited] = [own(mapAt(file.data, list), name), own(mapAt(file.base?.data, list), name)];
  const value = typed ?? inherited ?? '';
  const hasMain = [schema.type].flat().includes('string');
  const hasParts = list === 'tables' || schema.properties !== undefined;
  const entry = { ...props, schema, inherited };
  const problems = file.problems.filter(
    ({ at }) => isWithin(at, [list, name]) && (!isOpen || (!hasMain && at.length === 2)),
  );
  return (
    <li class={classes(isOpen && 'unfolded')}>
      <div class="entry">
        <div class="entry-name">
          <b>{name}</b>
          {inherited !== undefined && <FromBase file={file} isChanged={typed !== undefined} />}
        </div>
        {hasMain ? (
          <MainPart {...entry} isAlone={!isOpen} />
        ) : (
          <div>
            <p class="note summary name">
              {list === 'tables' ? sizeOfTable(value) : isFields(value) && printed(value)}
            </p>
            {problems.map((problem, index) => (
              <ProblemNote key={index} problem={problem} />
            ))}
          </div>
        )}
        <div class="entry-tools">
          {hasParts && (
            <button
              type="button"
              class="icon quiet"
              aria-label={`All of ${name}`}
              title={`All of ${name}`}
              aria-expanded={isOpen}
              onClick={onToggle}
            >
              {isOpen ? <ChevronDown size={17} aria-hidden="true" /> : <ChevronRight size={17} aria-hidden="true" />}
            </button>
          )}
          <IconButton
            icon={Pencil}
            label={`Rename ${name}`}
            disabled={inherited !== undefined}
            onClick={() => openDialog(RenameEntry, { file, path: [list, name] })}
          />
          <IconButton
            icon={inherited === undefined ? Trash2 : Undo2}
            label={inherited === undefined ? `Delete ${name}` : `Go back to the ${name} of ${file.base?.title}`}
            disabled={typed === undefined}
            onClick={() => deleteEntry([list, name], name)}
          />
        </div>
      </div>
      {isOpen && (list === 'tables' ? <TableParts {...entry} /> : <EntryParts {...entry} />)}
    </li>
  );
}
