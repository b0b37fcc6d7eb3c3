// The things that can be added to a template, by a click or by dragging them on to the face.
import { Circle, Hexagon, Image, type LucideIcon, Minus, Shapes, Square, Star, Type } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import type { Point, Size } from '../../../../geometry/shapes.ts';
import type { Fields } from '../../../../model/value.ts';
import type { RecordColumn } from '../../../editor/protocol.ts';
import { classes } from '../../parts/words.ts';
import { problems } from '../../state/game.ts';
import { IconPicker } from '../controls/icon-picker.tsx';
import { chooseFiles, copyIn, PICTURE_TYPES, picturesAmong } from '../saving/files.ts';
import { fieldFormula } from './bindings.ts';
import { commit } from './commit.tsx';
import { ghost } from './handles.tsx';
import { lengthLike } from './placing.ts';
import { add } from './plans.ts';
import type { Opening, Sketch } from './sketch.ts';
import { onFace } from './stage.tsx';
import { chosen, tile } from './subject.ts';
import { useDrag } from './use-drag.ts';

interface Addition {
  label: string;
  icon: LucideIcon;
  keys: Fields;
  /** In millimetres. */
  size: Size;
  /** Its `icon` or `image` is asked for. */
  asks?: 'icon' | 'image';
  /** It is a field that nothing prints yet. */
  isUnused?: boolean;
}

const FILL = '#c9d6f2';
const square = (side: number) => ({ width: side, height: side });

const BASICS: Addition[] = [
  { label: 'Text', icon: Type, keys: { text: 'Text' }, size: { width: 30, height: 8 } },
  { label: 'Picture', icon: Image, keys: {}, size: { width: 40, height: 30 }, asks: 'image' },
  { label: 'Icon', icon: Shapes, keys: {}, size: square(10), asks: 'icon' },
  { label: 'Box', icon: Square, keys: { background: FILL }, size: { width: 30, height: 15 } },
  { label: 'Circle', icon: Circle, keys: { shape: 'circle', background: FILL }, size: square(12) },
  { label: 'Hex', icon: Hexagon, keys: { shape: 'hex', background: FILL }, size: { width: 12, height: 14 } },
  { label: 'Star', icon: Star, keys: { shape: 'star', background: FILL }, size: square(12) },
  {
    label: 'Line',
    icon: Minus,
    keys: { line: '0 50% 100% 50%', 'border-width': '0.75pt' },
    size: { width: 30, height: 2 },
  },
];

function additionFor({ field, label, kind, isList }: RecordColumn): Addition {
  const value = fieldFormula(field);
  if (kind === 'image' && !isList)
    return { label, icon: Image, keys: { image: value }, size: { width: 45, height: 35 } };
  if (kind === 'icon' && !isList) return { label, icon: Shapes, keys: { icon: value }, size: square(14) };
  if (kind === 'color') return { label, icon: Square, keys: { background: value }, size: { width: 30, height: 8 } };
  const middle = { 'font-size': '12pt', 'font-weight': 'bold', 'text-align': 'center', 'vertical-align': 'middle' };
  if (kind === 'number') return { label, icon: Type, keys: { text: value, ...middle }, size: square(10) };
  const text = kind === 'icon' ? value.replace('{{', '{{icon ') : value;
  return {
    label,
    icon: Type,
    keys: { text },
    size: kind === 'prose' ? { width: 50, height: 24 } : { width: 45, height: 8 },
  };
}

export function Palette({ sketch, columns }: { sketch: Sketch; columns: readonly RecordColumn[] }) {
  const palette = useRef<HTMLDivElement>(null);
  const [picking, setPicking] = useState<{ onPick(icon: string): void }>();
  const unused = problems.value.filter(
    ({ code, things }) => code === 'unused-field' && things.some((key) => key.startsWith(`${tile.value?.group.id}/`)),
  );
  const all: Addition[] = [
    ...BASICS,
    ...columns
      .filter(({ field }) => !['count', 'id', 'notes', 'allow', 'min-players'].includes(field))
      .map((column) => ({ ...additionFor(column), isUnused: unused.some(({ field }) => field === column.field) })),
  ];

  const put = async ({ label, keys, size, asks }: Addition, opening: Opening, point?: Point) => {
    const { file } = opening.parent.list ?? opening.parent.typed[0];
    const length = (mm: number) => lengthLike(mm, undefined, sketch.unitOf({ file, path: [] }), 0);
    const isSquare = size.width <= 14;
    const sized = {
      ...((isSquare || opening.parent.list?.flow === 'row') && { width: length(size.width) }),
      height: length(size.height),
    };
    const finish = (more: Fields) =>
      commit(`Add ${label}`, add(sketch, opening, { ...more, ...keys }, size, 'text' in keys ? {} : sized, point));
    if (asks === 'icon') return setPicking({ onPick: (icon) => void finish({ icon }) });
    if (asks !== 'image') return finish({});
    const [picture] = picturesAmong(await chooseFiles(PICTURE_TYPES));
    const [image] =
      (picture && (await copyIn([{ file: picture, from: file }], { label: `Add ${picture.name}` }))) ?? [];
    if (image !== undefined) await finish({ image });
  };
  /** Into the chosen box if it holds others, or else after it. */
  const putBeside = (addition: Addition) => {
    const box = chosen.peek() ?? sketch.root;
    const parent = box.list || box === sketch.root ? box : (sketch.parentOf(box) ?? box);
    const isLast = parent === box || parent.list?.flow === 'stack';
    return put(addition, { parent, index: isLast ? parent.children.length : sketch.indexOf(box) + 1 });
  };
  const additionAt = (pressed: Element) => all[Number(pressed.closest('[data-adds]')?.getAttribute('data-adds') ?? -1)];
  useDrag(palette, {
    onMove: ({ pressed, to }) => {
      const [addition, point] = [additionAt(pressed), onFace(to, false)];
      const mark = point && sketch.openingAt(point).mark;
      ghost.value = addition && point && (mark ? { mark } : { room: { ...point, ...addition.size, angle: 0 } });
    },
    onEnd: (drag) => {
      const [addition, point] = [drag && additionAt(drag.pressed), drag && onFace(drag.to, false)];
      ghost.value = undefined;
      const at = point && sketch.onFirst(point);
      if (addition && at) void put(addition, sketch.openingAt(at), at);
    },
  });
  const buttons = (from: number, to?: number) =>
    all.slice(from, to).map((addition, index) => (
      <button
        key={from + index}
        type="button"
        data-adds={from + index}
        aria-label={`Add ${addition.label}`}
        class={classes(addition.isUnused && 'unused')}
        title={`${addition.label}${addition.isUnused ? ' is not printed yet' : ''}. Click it, or drag it on to the face`}
        onClick={() => putBeside(addition)}
      >
        <addition.icon size={15} aria-hidden="true" />
        <span class="name">{addition.label}</span>
      </button>
    ));
  return (
    <div ref={palette} class="palette">
      <h2 class="label">Add</h2>
      <div class="basics">{buttons(0, BASICS.length)}</div>
      {all.length > BASICS.length && <h2 class="label">Fields</h2>}
      <div class="chips">{buttons(BASICS.length)}</div>
      {picking && <IconPicker onPick={picking.onPick} onClose={() => setPicking(undefined)} />}
    </div>
  );
}
