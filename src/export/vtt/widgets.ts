import { centeredOn, type Point, rotation, type Size, transformPoint } from '../../geometry/shapes.ts';
import type { Face } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { sidesOf } from '../../model/face/item-sides.ts';
import { MM } from '../../model/length.ts';
import type { Phrases } from '../../model/project/built-in-phrases.ts';
import { segmentHeights, shapeOf } from '../../model/project/pieces.ts';
import { pieceOf } from '../../model/project/project.ts';
import { copiesOfItems } from '../exporter.ts';
import { safeName } from '../names.ts';
import type { PictureLink } from '../picture-queue.ts';
import type { Supply } from '../supplies.ts';
import { copiesFromTop, ringOf, type Stack, SUPPLY_SIZES, sizeOf, undersideOf } from '../table.ts';
import { FACE_DOWN, FACE_UP, NOTES_DRAGS, type Routine, turnable } from './controls.ts';
import {
  enlargement,
  type Fixture,
  fontSize,
  LABEL,
  labelScale,
  lone,
  scaled,
  scatter,
  type Widget,
  withTitle,
} from './fixture.ts';

export type LinkTo = (face: Face) => PictureLink;

/** A stack, with the id of its widget. */
export interface NamedStack extends Stack {
  id: string;
}

/** What is put on what: small things never slip under large ones. Holders are at -3. */
const LAYERS: Record<string, number> = { board: -4, mat: -2, form: -2, tile: -1, card: 0, token: 1, pawn: 2 };
/** In degrees, for the shapes that a quarter turn does not suit. */
const TURNS: Record<string, number> = { triangle: 60, hex: 60, 'hex-flat': 60, octagon: 45 };
/** The space between a holder's edge and its cards. */
const RIM = 4;
const BUTTON_HEIGHT = 24;
const BOOK_HEIGHT = 100 * MM;

export const tableLayerOf = ({ component }: Stack) => LAYERS[pieceOf(component)?.kind ?? 'card'] ?? LAYERS.token;
/** Stacks of one `pile` share a home, so each one's holder takes the others. */
export const homeHolderOf = ({ component, id }: NamedStack) =>
  component.pile === undefined ? id : `pile ${component.pile}`;
export const recordOf = ({ id }: NamedStack, item: Item) => `${id}/${safeName(item.id)}`;

/** A hand takes what is secret, and a mat carries anything but a mat. */
export function roleOf(stack: Stack): 'mat' | 'secret' | 'piece' {
  if (tableLayerOf(stack) === LAYERS.mat) return 'mat';
  return stack.isHidden && !ringOf(stack.component) ? 'secret' : 'piece';
}

/** The holders that make up its ring, if it has one. */
export function slotsOf({ id, component }: NamedStack): string[] {
  return Array.from({ length: ringOf(component)?.segments ?? 0 }, (_, index) => `${id}.slot${index + 1}`);
}

export function stackFixtures(stack: NamedStack, linkTo: LinkTo, phrases: Phrases): Fixture[] {
  const { id, kind, items, title, component } = stack;
  const [{ front, back, panels = [], count }] = items;
  if (kind === 'board') {
    const sides = back ? { faces: [front, back].map((face) => ({ image: linkTo(face) })) } : { image: linkTo(front) };
    return [lone(sizeOf(stack), { id, ...sides, role: 'board', movable: false, layer: LAYERS.board, ...turnable(90) })];
  }
  if (kind === 'die') {
    const faces = panels.map((face, index) => ({ image: linkTo(face), value: index + 1 }));
    const die = () => ({ type: 'dice', role: 'piece', faces, imageScale: 1 });
    return [withTitle(id, title, scatter(id, count, sizeOf(stack).width, die))];
  }
  const hasButton = kind === 'deck' || copiesOfItems(items) > 1;
  const { size, widgets } = holder(id, [stack], stack.isHidden);
  const filled: Fixture = {
    size,
    widgets: (corner, scale) => [
      ...widgets(corner, scale),
      ...cards(stack, linkTo, scale),
      ...(hasButton ? [recallButton(stack, phrases, corner, size(scale), scale)] : []),
    ],
  };
  const home = withTitle(id, title, filled, hasButton ? BUTTON_HEIGHT + RIM : 0);
  const ring = ringOf(component);
  return ring ? [ringFixture(stack, ring.segments, ring.isCurved), home] : [home];
}

function holderOf(id: string, stacks: readonly NamedStack[], isHidden: boolean, rim: number): Widget {
  return {
    id,
    type: 'holder',
    dropOffsetX: rim,
    dropOffsetY: rim,
    dropTarget: [...new Set(stacks.map(homeHolderOf))].map((home) => ({ type: 'card', home })),
    onEnter: { activeFace: isHidden ? FACE_DOWN : FACE_UP, rotation: 0 },
  };
}

export function largestOf(stacks: readonly Stack[]): Size {
  const most = (side: keyof Size) => stacks.reduce((length, stack) => Math.max(length, sizeOf(stack)[side]), 0);
  return { width: most('width'), height: most('height') };
}

/** An empty place for things of these stacks, and nothing else. */
export function holder(id: string, stacks: readonly NamedStack[], isHidden: boolean): Fixture {
  const largest = largestOf(stacks);
  const size = (scale: number) => {
    const { width, height } = scaled(largest, scale);
    const rims = 2 * RIM * labelScale(scale);
    return { width: width + rims, height: height + rims };
  };
  return {
    size,
    widgets: (corner, scale) => [
      { ...holderOf(id, stacks, isHidden, RIM * labelScale(scale)), ...corner, ...size(scale) },
    ],
  };
}

/** A holder for each tile, turned to its place, so that a tile that is dropped there lines up. */
function ringFixture(stack: NamedStack, segments: number, isCurved: boolean): Fixture {
  const tile = sizeOf(stack);
  const [, toEdge] = segmentHeights(tile.width, segments, isCurved);
  const radius = Math.hypot(toEdge, tile.width / 2);
  return {
    size: (scale) => scaled({ width: 2 * radius, height: 2 * radius }, scale),
    widgets({ x, y }, scale) {
      const centre = { x: x + radius * scale, y: y + radius * scale };
      const lowest = { x: centre.x, y: centre.y + (toEdge - tile.height / 2) * scale };
      return slotsOf(stack).map((id, index) => {
        const angle = (360 / segments) * index;
        const place = centeredOn(transformPoint(lowest, rotation(angle, centre)), scaled(tile, scale));
        const css = 'background: none; border: none';
        return { ...holderOf(id, [stack], false, 0), ...place, rotation: angle, dropLimit: 1, css };
      });
    },
  };
}

/** Tokens are cards too, so that they turn over, pile up and can be recalled. */
function cards(stack: NamedStack, linkTo: LinkTo, scale: number): Widget[] {
  const { id, kind, items, isHidden, component } = stack;
  const [size, rim, role] = [scaled(sizeOf(stack), scale), RIM * labelScale(scale), roleOf(stack)];
  const [deck, pile, slots] = [`${id}.deck`, `${id}.pile`, slotsOf(stack)];
  const copies = copiesFromTop(stack);
  const isPile = copies.length - slots.length > 1;
  const side = (value: string) => ({
    border: false,
    radius: kind === 'deck' ? 2.5 * MM * scale : 0,
    objects: [{ type: 'image', x: 0, y: 0, ...size, color: 'transparent', dynamicProperties: { value } }],
  });
  const types = items.map((item) => {
    const [front, back] = [sidesOf(item).front, undersideOf(item, stack)].map(linkTo);
    return [safeName(item.id), { name: item.name, record: recordOf(stack, item), front, back }];
  });
  const turnBy = slots.length > 0 ? 360 / slots.length : (TURNS[shapeOf(pieceOf(component)) ?? ''] ?? 90);
  const looks = { ...size, layer: tableLayerOf(stack), enlarge: enlargement(size, scale) };
  return [
    {
      id: deck,
      type: 'deck',
      parent: id,
      // Things pile up only if they would make the same pile, so a coin gets into no pile of cards.
      cardDefaults: {
        ...looks,
        role,
        home: homeHolderOf(stack),
        onPileCreation: { of: looks.layer, ...NOTES_DRAGS },
        ...turnable(turnBy),
      },
      cardTypes: Object.fromEntries(types),
      faceTemplates: [side('back'), side('front')],
    },
    ...(isPile ? [{ id: pile, type: 'pile', parent: id, x: rim, y: rim, ...size, ...NOTES_DRAGS }] : []),
    ...copies.map((item, index) => ({
      id: `${id}.${index + 1}`,
      type: 'card',
      deck,
      cardType: safeName(item.id),
      ...(slots[index] || isPile ? { parent: slots[index] ?? pile } : { parent: id, x: rim, y: rim }),
      z: copies.length - index,
      activeFace: isHidden && !slots[index] ? FACE_DOWN : FACE_UP,
      ...(role === 'mat' && { dropTarget: [{ role: 'piece' }, { role: 'secret' }] }),
    })),
  ];
}

export function recall({ id, isHidden }: NamedStack): Routine {
  const steps = [{ func: 'RECALL' }, { func: 'FLIP', face: isHidden ? FACE_DOWN : FACE_UP }];
  return [...steps, ...(isHidden ? [{ func: 'SHUFFLE' }] : [])].map((step) => ({ ...step, holder: id }));
}

function recallButton(stack: NamedStack, { tabletop }: Phrases, { x, y }: Point, above: Size, scale: number): Widget {
  const text = labelScale(scale);
  const width = LABEL.width * text;
  return {
    id: `${stack.id}.recall`,
    type: 'button',
    x: x + (above.width - width) / 2,
    y: y + above.height + RIM * text,
    width,
    height: BUTTON_HEIGHT * text,
    text: stack.isHidden ? tabletop.recallAndShuffle : tabletop.recall,
    css: `${fontSize(10, scale)}; padding: 0`,
    clickRoutine: recall(stack),
  };
}

export function supplyFixture(id: string, supply: Supply): Fixture {
  const looks = (index: number) => {
    if (supply.kind === 'die') {
      const faces = Array.from({ length: supply.sides }, (_, value) => value + 1);
      return { type: 'dice', faces, pipSymbols: supply.sides === 6, color: supply.color };
    }
    const color = supply.colors[index % supply.colors.length];
    const css = `background: ${color}; border: 1px solid #000; box-sizing: border-box`;
    return { layer: LAYERS.pawn, borderRadius: supply.kind === 'pawn' ? '50%' : 0, css };
  };
  const widget = (index: number) => ({ ...looks(index), role: 'piece' });
  return withTitle(id, supply.name, scatter(id, supply.count, SUPPLY_SIZES[supply.kind], widget));
}

/** Small on the table, and read enlarged. A click turns the page. */
export function rulebookFixture(id: string, pages: readonly Face[], linkTo: LinkTo, phrases: Phrases): Fixture {
  const [first] = pages as [Face];
  const faces = pages.map((page) => ({ image: linkTo(page) }));
  const book = lone(scaled(first, BOOK_HEIGHT / first.height), { id, faces });
  return withTitle(id, phrases.rulebook.title, {
    size: book.size,
    widgets: (corner, scale) =>
      book.widgets(corner, scale).map((widget) => ({ ...widget, enlarge: 980 / (BOOK_HEIGHT * scale) })),
  });
}
