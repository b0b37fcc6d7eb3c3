// What each deed on the canvas changes in a template's file.
import type { ValueEdit } from '../../../../edit/action.ts';
import type { Point, Size } from '../../../../geometry/shapes.ts';
import { around } from '../../../../geometry/shapes.ts';
import type { Key } from '../../../../model/diagnostics/origin.ts';
import type { Fields } from '../../../../model/value.ts';
import type { BoxFlow, DesignBox, TurnedRect } from '../../../editor/design-protocol.ts';
import { isFormula } from './bindings.ts';
import { isSideways, rectIn } from './geometry.ts';
import { type KeyChanges, keysInFlow, keysInStack, keysOnEnteringFlow, keysOnEnteringStack } from './placing.ts';
import { keysOf, type Opening, type Sketch } from './sketch.ts';

export interface BoxPlan {
  file: string;
  edits: ValueEdit[];
  /** The formulas that it would replace, as `key: formula`. */
  formulas?: string[];
  /** Where the box to select is, afterwards. */
  chosen?: Key[];
}

/** The keys of a row or column that go with its children. */
const FLOW_KEYS = ['padding', 'gap', 'align-items', 'justify-content', 'flex-wrap'];

const listOf = ({ list }: DesignBox) => list as NonNullable<DesignBox['list']>;

function joined(...plans: (BoxPlan | undefined)[]): BoxPlan {
  const all = plans.filter((plan) => plan !== undefined);
  return {
    ...(Object.assign({}, ...all) as BoxPlan),
    edits: all.flatMap(({ edits }) => edits),
    formulas: all.flatMap(({ formulas = [] }) => formulas),
  };
}

/** A key that only a part gives is left blank, which takes it away here. */
function setKeys(box: DesignBox, changes: KeyChanges, path = box.typed[0].path): BoxPlan {
  const [{ file, keys }, all] = [box.typed[0], keysOf(box)];
  const isFromPart = (key: string) => box.typed.slice(1).some((part) => key in part.keys);
  const changed = Object.entries(changes).filter(([key, value]) => value !== (all[key] ?? null));
  return {
    file,
    edits: changed.map(([key, value]) => ({
      path: [...path, key],
      set: value ?? (isFromPart(key) ? '' : null),
      was: keys[key] ?? null,
    })),
    formulas: changed.filter(([key]) => isFormula(all[key])).map(([key]) => `${key}: ${all[key]}`),
  };
}

/** A box's path once the item at `gone` has left its list. */
function without(path: Key[], gone: Key[]): Key[] {
  const depth = gone.length - 1;
  const isLater =
    path.slice(0, depth).join() === gone.slice(0, depth).join() && Number(path[depth]) > Number(gone[depth]);
  return isLater ? path.with(depth, Number(path[depth]) - 1) : path;
}

export function place(sketch: Sketch, box: DesignBox, room: TurnedRect): BoxPlan | undefined {
  const parent = sketch.parentOf(box);
  const [area, before] = [sketch.area(parent, box), sketch.rect(box)];
  if (!parent || !area || !before) return undefined;
  const { flow } = listOf(parent);
  const placing = { keys: keysOf(box), area, unit: sketch.unitOf(box.typed[0]) };
  return setKeys(
    box,
    flow === 'stack' ? keysInStack(before, rectIn(area, room), placing) : keysInFlow(before, room, flow, placing),
  );
}

/** `degrees` is from its parent. At a quarter turn the engine keeps a box's room, so that is turned here. */
export function turn(sketch: Sketch, box: DesignBox, degrees: number): BoxPlan {
  const [own, room] = [sketch.placed(box), sketch.room(box)];
  const size =
    own && (isSideways(degrees) ? { width: own.height, height: own.width } : { width: own.width, height: own.height });
  const rotate = degrees > 180 && !isSideways(degrees) ? degrees - 360 : degrees;
  return joined(room && place(sketch, box, { ...room, ...size }), setKeys(box, { rotate: rotate || null }));
}

/** In a stack it has `size`, and is centred on `point` as far as it stays inside. `inFlow` is for a row or column. */
export function add(
  sketch: Sketch,
  { parent, index }: Opening,
  keys: Fields,
  size: Size,
  inFlow: Fields,
  point?: Point,
): BoxPlan {
  const [own] = parent.typed;
  const { file, path, flow } = parent.list ?? { file: own.file, path: [...own.path, 'stack'], flow: 'stack' };
  const area = sketch.area(parent) ?? { x: 0, y: 0, angle: 0, ...size };
  const [width, height] = [Math.min(size.width, area.width), Math.min(size.height, area.height)];
  const { x, y } = rectIn(area, { ...area, ...point, width, height });
  const inside = (at: number, room: number) => Math.max(0, Math.min(Math.floor(room * 2) / 2, Math.round(at * 2) / 2));
  const rect = { x: inside(x, area.width - width), y: inside(y, area.height - height), width, height };
  const box = {
    ...keys,
    ...(flow === 'stack' ? keysOnEnteringStack(rect, { keys, unit: sketch.unitOf(own) }) : inFlow),
  } as Fields;
  // A table holds only rows, so the box is the first cell of a new one.
  const insert = flow === 'table' ? { row: [box] } : box;
  if (parent.list) return { file, edits: [{ path: [...path, index], insert }], chosen: [...path, index] };
  // A box that only showed text or an icon now holds that, and the new one.
  const shown = ['text', 'icon'].flatMap((key) =>
    key in own.keys ? { key, box: { [key]: own.keys[key] } as Fields } : [],
  );
  const edits: ValueEdit[] = [
    { path, set: [...shown.map((one) => one.box), box], was: null },
    ...shown.map(({ key }) => ({ path: [...own.path, key], set: null })),
  ];
  return { file, edits, chosen: [...path, shown.length] };
}

/** They are siblings. */
export function remove(boxes: DesignBox[]): BoxPlan {
  const places = boxes.map(({ typed }) => typed[0]).sort((a, b) => Number(b.path.at(-1)) - Number(a.path.at(-1)));
  return {
    file: places[0]?.file ?? '',
    edits: places.map(({ path }) => ({ path, set: null })),
    chosen: places[0]?.path.slice(0, -2),
  };
}

export function duplicate(sketch: Sketch, box: DesignBox): BoxPlan {
  const { file, path } = box.typed[0];
  const chosen = path.with(-1, sketch.indexOf(box) + 1);
  const [area, rect] = [sketch.area(sketch.parentOf(box), box), sketch.rect(box)];
  const copy = { file, edits: [{ path, copyTo: chosen }], chosen };
  if (!area || !rect || sketch.parentOf(box)?.list?.flow !== 'stack') return copy;
  // The copy lies a little off, where there is room, so that both can be seen.
  const off = (at: number, spare: number) => (at + 2 <= spare ? at + 2 : Math.max(Math.min(at, 0), at - 2));
  const shifted = { ...rect, x: off(rect.x, area.width - rect.width), y: off(rect.y, area.height - rect.height) };
  const shift = setKeys(
    box,
    keysInStack(rect, shifted, { keys: keysOf(box), area, unit: sketch.unitOf(box.typed[0]) }),
    chosen,
  );
  return shift.formulas?.length ? copy : joined(copy, shift);
}

function keysOnEntering(
  sketch: Sketch,
  box: DesignBox,
  flow: BoxFlow,
  area?: TurnedRect,
  room = sketch.room(box),
): KeyChanges {
  const keys = keysOf(box);
  if (flow !== 'stack') return keysOnEnteringFlow(keys);
  if (!area || !room) return {};
  const rect = rectIn(area, room);
  const inside = (at: number, spare: number) => Math.max(0, Math.min(at, spare));
  const within = { ...rect, x: inside(rect.x, area.width - rect.width), y: inside(rect.y, area.height - rect.height) };
  return { ...keysOnEnteringStack(within, { keys, unit: sketch.unitOf(box.typed[0]) }), margin: null };
}

/** To another place among its siblings, or into another box of the same file. */
export function move(
  sketch: Sketch,
  box: DesignBox,
  { parent, index }: Opening,
  room?: TurnedRect,
): BoxPlan | undefined {
  const [{ file, path }, list] = [box.typed[0], listOf(parent)];
  const isSibling = parent === sketch.parentOf(box);
  const stays = isSibling && (index === sketch.indexOf(box) || index === sketch.indexOf(box) + 1);
  if (stays || list.file !== file || sketch.isWithin(parent, box)) return undefined;
  if (list.flow === 'table' && !isSibling && box.list?.flow !== 'row') return undefined;
  const to = [...list.path, index];
  const isCell = sketch.parentOf(parent)?.list?.flow === 'table' && keysOf(box).grow !== undefined;
  const changes = {
    ...keysOnEntering(sketch, box, list.flow, sketch.area(parent), room),
    ...(isCell && { grow: null }),
  };
  const keys = isSibling ? undefined : setKeys(box, changes);
  return joined(keys, { file, edits: [{ path, moveTo: to }], chosen: without(to, path) });
}

/** Puts siblings in a box of their own, in which they lie as they did. */
export function group(sketch: Sketch, chosen: DesignBox[]): BoxPlan {
  const boxes = chosen.toSorted((a, b) => sketch.indexOf(a) - sketch.indexOf(b));
  const parent = sketch.parentOf(boxes[0] as DesignBox) as DesignBox;
  const { file, path, flow } = listOf(parent);
  const unit = sketch.unitOf(listOf(parent));
  const rects = boxes.map((box) => sketch.rect(box));
  const shown = rects.filter((rect) => rect !== undefined);
  const bounds = flow === 'stack' && shown.length === boxes.length ? shown.reduce(around) : undefined;
  const offsets = boxes.map((box, at) => {
    const rect = rects[at];
    return (
      bounds &&
      rect &&
      setKeys(
        box,
        keysOnEnteringStack({ ...rect, x: rect.x - bounds.x, y: rect.y - bounds.y }, { keys: keysOf(box), unit }),
      )
    );
  });
  const { gap } = keysOf(parent);
  const grows = boxes.some((box) => keysOf(box).grow !== undefined);
  const own =
    flow === 'stack'
      ? bounds && keysOnEnteringStack(bounds, { keys: {}, unit })
      : { ...(gap && { gap }), ...(grows && { grow: 1 }) };
  const first = sketch.indexOf(boxes[0] as DesignBox);
  const moves = boxes.map((box, at) => ({
    path: [...path, sketch.indexOf(box) + 1 - at],
    moveTo: [...path, first, flow, at],
  }));
  return joined(...offsets, {
    file,
    edits: [{ path: [...path, first], insert: { ...own, [flow]: [] } as Fields }, ...moves],
    chosen: [...path, first],
  });
}

/** Its children take its place, and its own keys go. */
export function ungroup(sketch: Sketch, box: DesignBox): BoxPlan {
  const parent = sketch.parentOf(box) as DesignBox;
  const [{ file, path }, inner] = [box.typed[0], listOf(box)];
  const at = sketch.indexOf(box);
  const keys = box.children.map((child) =>
    setKeys(child, keysOnEntering(sketch, child, listOf(parent).flow, sketch.area(parent))),
  );
  const moves = box.children.map((_, done) => ({ path: [...inner.path, 0], moveTo: path.with(-1, at + 1 + done) }));
  return joined(...keys, { file, edits: [...moves, { path, set: null }], chosen: path });
}

/** Children that become free stay where they lie. A plain box comes to hold others. */
export function arrange(sketch: Sketch, box: DesignBox, flow: BoxFlow): BoxPlan {
  const [own] = box.typed;
  if (!box.list) return { file: own.file, edits: [{ path: [...own.path, flow], set: [], was: null }] };
  const { file, path } = box.list;
  const keys = box.children.map((child) => setKeys(child, keysOnEntering(sketch, child, flow, sketch.area(box))));
  const hasColumns = box.typed[0].keys.columns !== undefined;
  return joined(...keys, hasColumns ? setKeys(box, { columns: null }) : undefined, {
    file,
    edits: [{ path, rename: flow }],
  });
}

export const canFloat = (sketch: Sketch, box: DesignBox) =>
  sketch.parentOf(box)?.list?.flow !== 'stack' && box.typed[0].file === sketch.root.list?.file;

/**
 * Lifts a box out of its row or column, to lie freely on top of the card, in `room` or else where it is. A root that is
 * no stack gets one round its content.
 */
export function float(sketch: Sketch, box: DesignBox, room?: TurnedRect): BoxPlan | undefined {
  const { root } = sketch;
  const [[own], { file, path, flow }, whole] = [root.typed, listOf(root), sketch.placed(root)];
  if (flow === 'stack') return move(sketch, box, { parent: root, index: root.children.length }, room);
  if (!whole || box.typed[0].file !== file || own.file !== file) return undefined;
  const carried = Object.entries(own.keys).filter(([key]) => FLOW_KEYS.includes(key));
  const border = 'border-width' in own.keys && !('padding' in own.keys) ? sketch.area(root) : whole;
  const inner = ['stack', 0, flow];
  const edits: ValueEdit[] = [
    { path: ['stack'], set: [{ ...Object.fromEntries(carried), [flow]: [] }], was: null },
    ...root.children.map((_, at) => ({ path: [...path, 0], moveTo: [...inner, at] })),
    ...[flow, ...carried.map(([key]) => key)].map((key) => ({ path: [key], set: null })),
    { path: [...inner, ...box.typed[0].path.slice(1)], moveTo: ['stack', 1] },
  ];
  return joined(setKeys(box, keysOnEntering(sketch, box, 'stack', border, room)), {
    file,
    edits,
    chosen: ['stack', 1],
  });
}
