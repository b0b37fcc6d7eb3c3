import { Trash2 } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { labelFor } from '../../../../model/names.ts';
import { SCHEMAS } from '../../../../model/schema/index.ts';
import { CARD_SIZES } from '../../../../model/size.ts';
import { own, printed } from '../../../../model/value.ts';
import type { SettingsFile } from '../../../editor/settings-protocol.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { game, tiles } from '../../state/game.ts';
import { urlOf, useAnswer } from '../../state/server.ts';
import { LockNote } from '../controls/field.tsx';
import { useTyped } from '../saving/drafts.ts';
import { deleteComponent } from './entry-dialogs.tsx';
import { OtherKeys, StrayProblems } from './other-keys.tsx';
import { Sample } from './samples.tsx';
import { choicesOf, KeySetting, propertiesOf, type SettingsProps, targetIn } from './setting.tsx';

const FIRST = ['title', 'size', 'color', 'icon', 'style', 'back', 'sides', 'shape', 'pile'];
const BOX_KEYS = ['style', 'sides'];
const LANDSCAPE = / +landscape$/i;

export function ComponentSettings({ groupId, onClose }: { groupId: string; onClose(): void }) {
  const { data, failure } = useAnswer<SettingsFile>(urlOf('settings', { component: groupId }), { isInStep: true });
  // The first setting of a spreadsheet makes a file beside it, and what is being typed must not lose its target then.
  const first = useRef<SettingsFile>(undefined);
  first.current ??= data;
  const file = data && first.current && { ...data, target: first.current.place.file };
  const group = game.value?.groups.find(({ id }) => id === groupId);
  const tile = tiles.value.get(group?.things[0]?.key ?? '');
  const title = data?.title ?? group?.title ?? groupId;
  return (
    <Dialog title={`Settings of ${title}`} class="component-settings" onClose={onClose}>
      <div class="component-form">
        {file ? file.lock ? <LockNote lock={file.lock} /> : <Form file={file} /> : <p class="note">{failure}</p>}
        {file && (
          <div class="form-buttons">
            <button type="button" onClick={() => deleteComponent(groupId, title)}>
              <Trash2 size={15} aria-hidden="true" /> Delete {title}
            </button>
          </div>
        )}
      </div>
      {tile && (
        <div class="effects">
          <Sample tile={tile} width={176} />
          <Sample tile={tile} width={176} isBack />
        </div>
      )}
    </Dialog>
  );
}

function Form({ file }: SettingsProps) {
  const schema = SCHEMAS[file.kind];
  const properties = propertiesOf(schema);
  const isDeck = file.kind === 'deck';
  const backs = [
    { value: 'none', label: 'None' },
    ...(isDeck
      ? []
      : [
          { value: 'same', label: 'The same as the front' },
          { value: 'plain', label: 'Plain, to hide the front' },
        ]),
    ...file.templates.map((value) => ({ value, label: `Template: ${value}` })),
  ];
  const special = {
    title: { placeholder: file.title, help: undefined },
    back: {
      spec: { kind: 'choice', choices: backs },
      placeholder: isDeck ? 'The built-in back' : 'As is usual for its kind',
      help: undefined,
    },
    sides: {
      spec: { kind: 'choice', choices: choicesOf(file.templates) },
      placeholder: 'The built-in sides',
    },
    pile: { spec: { kind: 'line', choices: choicesOf(file.piles) } },
  } as const;
  const isFlat = ['token', 'tile'].includes(printed(file.data.kind ?? 'token'));
  const keys = FIRST.filter(
    (key) => properties[key] && (key !== 'shape' || isFlat) && (!BOX_KEYS.includes(key) || file.data.kind === 'box'),
  );
  return (
    <>
      <StrayProblems file={file} schema={schema} />
      <div class="fields">
        {keys.map((key) =>
          key === 'size' && isDeck ? (
            <CardSize key={key} file={file} />
          ) : (
            <KeySetting
              key={key}
              file={file}
              name={key}
              schema={properties[key] ?? {}}
              {...own<object>(special, key)}
            />
          ),
        )}
      </div>
      <details open={file.problems.some(({ at }) => !keys.includes(String(at[0]))) || undefined}>
        <summary>More</summary>
        <OtherKeys file={file} schema={schema} placed={keys} />
      </details>
    </>
  );
}

/** The menu and the switch only type in the field, which takes any size. */
function CardSize({ file }: SettingsProps) {
  const { value, set, endRun } = useTyped(targetIn(file, ['size']), `Size of ${file.title}`, file.data.size ?? null);
  const typed = printed(value ?? 'poker');
  const name = typed.replace(LANDSCAPE, '').toLowerCase();
  const preset = own(CARD_SIZES, name);
  const isLandscape = LANDSCAPE.test(typed);
  const choose = (size: string, isTurned = isLandscape) => {
    const sides = isLandscape ? preset?.toSorted((a, b) => b - a) : preset;
    endRun();
    set(size === '' ? (sides?.map((side) => `${side}mm`).join(' x ') ?? typed) : isTurned ? `${size} landscape` : size);
  };
  return (
    <div class="card-size">
      <label class="asked">
        <span class="label">Size</span>
        <select value={preset ? name : ''} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {Object.entries(CARD_SIZES).map(([key, sides]) => (
            <option key={key} value={key}>
              {labelFor(key)}, {sides.join(' × ')} mm
            </option>
          ))}
          <option value="">A size of your own</option>
        </select>
      </label>
      <label class="asked">
        <span class="label">Landscape</span>
        <input
          type="checkbox"
          class="switch"
          checked={isLandscape}
          disabled={!preset}
          onChange={({ currentTarget }) => choose(name, currentTarget.checked)}
        />
      </label>
      <KeySetting
        file={file}
        name="size"
        schema={{}}
        label="Or type a size"
        placeholder="63mm x 88mm"
        help={undefined}
      />
    </div>
  );
}
