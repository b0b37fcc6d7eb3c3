// Pictures that are dropped on a card, or on a deck.
import { slug } from '../../../../model/names.ts';
import { own, printed } from '../../../../model/value.ts';
import { groupBy } from '../../../../support/group-by.ts';
import type { RecordRow, RecordTable } from '../../../editor/protocol.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { announce } from '../../parts/toast.tsx';
import { counted } from '../../parts/words.ts';
import { openDialog } from '../overlays.tsx';
import { copyIn, isPicture, picturesAmong } from '../saving/files.ts';
import { act } from '../saving/send.ts';
import { fetchRecordTable, recordsAction } from './record-actions.ts';

interface Match {
  file: File;
  row: RecordRow;
}

/** `Fire_Ball.png` and `fireball.jpg` are both the picture of Fire Ball. */
const bare = (name: string) =>
  slug(name.normalize('NFD').replace(/(?<=\p{Script=Latin})\p{M}/gu, '')).replaceAll('-', '');

/** The field that a dropped picture goes to, if there is one. */
function pictureColumn({ columns, hasTemplate }: RecordTable) {
  const offered = ['image', 'icon'].flatMap((kind) => columns.filter((one) => one.kind === kind && !one.isList));
  // A template prints the field that it has. The built-in card prints a picture beside an icon.
  return offered.find(({ kind }) => kind === 'image' || hasTemplate);
}

/** By the file that a record names, or else by its own name. One that two pictures fit gets neither, since a guess could be wrong. */
function matchByName(pictures: File[], table: RecordTable): Match[] {
  const byFile = groupBy(pictures, ({ name }) => name);
  const byName = groupBy(pictures, ({ name }) => bare(name.replace(/\.\w+$/, '')));
  const { field = '' } = pictureColumn(table) ?? {};
  return table.rows.flatMap((row) => {
    const named = printed(own(row.values, field)).replace(/.*[\\/]/, '');
    const [file, other] = byFile.get(named) ?? byName.get(bare(row.id)) ?? byName.get(bare(row.name)) ?? [];
    return file && !other ? { file, row } : [];
  });
}

/** One picture goes to `record`, if there is one. More are matched to the component's records by name. */
export async function dropPictures(files: File[], component: string, record?: string): Promise<void> {
  const pictures = picturesAmong(files);
  const table = pictures.length > 0 && (await fetchRecordTable(component));
  if (!table) return;
  const row = files.length === 1 && table.rows.find(({ id, shownAs }) => (shownAs ?? id) === record);
  const matches = row ? [{ file: pictures[0] as File, row }] : matchByName(pictures, table);
  if (matches.length > 0 && !(await givePictures(table, matches))) return;
  const used = new Set(matches.map(({ file }) => file));
  const left = files.filter((file) => !used.has(file));
  if (left.length > 0) openDialog(LeftOver, { table, matches, left });
  else announce(row ? `${row.name} has its picture` : `${counted(matches.length, table.noun)} got a picture`);
}

async function givePictures(table: RecordTable, matches: Match[]): Promise<unknown> {
  const column = pictureColumn(table);
  const field =
    column?.field ??
    ['art', 'picture', 'image'].find((name) => table.columns.every((one) => one.field !== name)) ??
    'art-2';
  const locked = matches.find(({ row }) => own(row.locks, field) !== undefined);
  if (locked) return announce(table.refusals[own(locked.row.locks, field) ?? -1]?.reason ?? '', true);

  const step = {
    label: matches.length === 1 ? `Picture of ${matches[0]?.row.name}` : `Pictures for ${table.title}`,
    run: crypto.randomUUID(),
  };
  const typed = await copyIn(
    matches.map(({ file, row }) => ({ file, from: row.file ?? table.file })),
    { ...step, folder: column?.folder },
  );
  if (!typed) return undefined;
  const edits = matches.map(({ row }, index) => ({
    id: row.id,
    set: { [field]: typed[index] as string },
    was: { [field]: own(row.values, field) ?? null },
  }));
  const declare = column
    ? []
    : [{ do: 'add-field' as const, game: table.game, component: table.id, field, type: 'image' }];
  return act(step.label, [...declare, recordsAction(table, edits)], { run: step.run });
}

function LeftOver({
  table,
  matches,
  left,
  onClose,
}: {
  table: RecordTable;
  matches: Match[];
  left: File[];
  onClose(): void;
}) {
  const example = table.rows.find((row) => !matches.some((match) => match.row === row)) ?? table.rows[0];
  return (
    <Dialog title={`${counted(matches.length, table.noun)} got a picture`} onClose={onClose}>
      <div class="form">
        <p>
          {counted(left.length, 'file')} {left.length === 1 ? 'was' : 'were'} left out. Name each picture after one{' '}
          {table.noun}, such as <b>{example?.name}.png</b>, or drop it on its {table.noun} by itself.
        </p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls */}
        <ul class="file-list" tabIndex={0}>
          {left.map((file, index) => (
            <li key={index}>
              {file.name} {!isPicture(file) && <span class="note">is not a PNG, JPEG, WebP or SVG</span>}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
