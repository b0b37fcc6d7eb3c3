import type { Point, Size } from '../../geometry/shapes.ts';
import type { Face } from '../../model/face.ts';
import { MM } from '../../model/length.ts';
import { PHRASES } from '../../model/phrases.ts';
import { pieceOf } from '../../model/project.ts';
import { cluster } from '../arrange.ts';
import { copiesIn } from '../exporter.ts';
import { safeName } from '../names.ts';
import type { PictureLink } from '../picture-queue.ts';
import type { Supply } from '../supplies.ts';
import { copiesFromTop, type Stack, SUPPLY_SIZES, sidesOf, sizeOf, undersideOf } from '../table.ts';

export interface Widget {
  id: string;
  [property: string]: unknown;
}

/** Something to set out. `scale` is table units a point; its size is needed at many scales, and its widgets at one. */
export interface Fixture {
  size(scale: number): Size;
  widgets(id: string, corner: Point, scale: number): Widget[];
}

export type LinkTo = (face: Face) => PictureLink;

const [FACE_DOWN, FACE_UP] = [0, 1];
/** What is put on what: small things never slip under large ones. Holders are at -3. */
const LAYERS: Record<string, number> = { board: -4, mat: -2, form: -2, tile: -1, card: 0, token: 1, pawn: 2 };
/** The space between a holder's edge and its cards. */
const RIM = 4;
/** A label has two lines, and widens for a long title. */
const LABEL = { width: 84, widest: 200, perCharacter: 4.5, height: 32, font: 13 };
const BUTTON_HEIGHT = 24;
const BOOK_HEIGHT = 100 * MM;
/** How tall the enlarged view of something is, when the pointer is on it. */
const ENLARGED = { height: 620, width: 760, mostOfLife: 8 };

const scaled = ({ width, height }: Size, by: number): Size => ({ width: width * by, height: height * by });
/** Labels keep their size until the table is so full that cards are tiny. */
export const labelScale = (scale: number) => Math.min(1, scale * MM);

function enlargement(size: Size, scale: number): number | false {
  const factor = Math.min(
    ENLARGED.height / size.height,
    ENLARGED.width / size.width,
    ENLARGED.mostOfLife / (scale * MM),
  );
  return factor > 1.2 && factor;
}

/** `body`, centred above its title and `extra` more units of height. */
function labelled(title: string, body: Fixture, extra = 0): Fixture {
  const labelWidth = Math.min(LABEL.widest, Math.max(LABEL.width, LABEL.perCharacter * title.length));
  const size = (scale: number) => {
    const { width, height } = body.size(scale);
    const text = labelScale(scale);
    return { width: Math.max(width, labelWidth * text), height: height + (LABEL.height + extra) * text };
  };
  return {
    size,
    widgets(id, { x, y }, scale) {
      const [whole, inner, text] = [size(scale), body.size(scale), labelScale(scale)];
      const css = `font-size: ${(LABEL.font * text).toFixed(1)}px; line-height: 1.15; text-align: center`;
      const place = { x, y: y + inner.height + extra * text, width: whole.width, height: LABEL.height * text };
      return [
        ...body.widgets(id, { x: x + (whole.width - inner.width) / 2, y }, scale),
        { id: `${id}.label`, type: 'label', ...place, text: title, css },
      ];
    },
  };
}

function scatter(count: number, side: number, widget: (index: number, size: Size) => object): Fixture {
  return {
    size: (scale) => cluster(count, side * scale),
    widgets(id, { x, y }, scale) {
      const size = { width: side * scale, height: side * scale };
      return cluster(count, size.width).corners.map((corner, index) => ({
        id: `${id}.${index + 1}`,
        x: x + corner.x,
        y: y + corner.y,
        ...size,
        movable: true,
        ...widget(index, size),
      }));
    },
  };
}

function lone(size: Size, properties: object): Fixture {
  return {
    size: (scale) => scaled(size, scale),
    widgets(id, corner, scale) {
      const shown = scaled(size, scale);
      return [{ id, ...corner, ...shown, enlarge: enlargement(shown, scale), ...properties }];
    },
  };
}

export function stackFixture(stack: Stack, linkTo: LinkTo): Fixture {
  const { kind, items, title } = stack;
  const [{ front, back, panels = [], count }] = items;
  if (kind === 'board') {
    const sides = back ? { faces: [front, back].map((face) => ({ image: linkTo(face) })) } : { image: linkTo(front) };
    return lone(sizeOf(stack), { ...sides, movable: false, layer: LAYERS.board });
  }
  if (kind === 'die') {
    const faces = panels.map((face, index) => ({ image: linkTo(face), value: index + 1 }));
    const die = () => ({ type: 'dice', faces, imageScale: 1 });
    return labelled(title, scatter(count, sizeOf(stack).width, die));
  }
  const hasButton = kind === 'deck' || copiesIn(items) > 1;
  return labelled(title, holder(stack, linkTo, hasButton), hasButton ? BUTTON_HEIGHT + RIM : 0);
}

/** Tokens are cards too, so that they turn over, pile up and can be recalled. */
function holder(stack: Stack, linkTo: LinkTo, hasButton: boolean): Fixture {
  const { kind, items, isHidden } = stack;
  const size = (scale: number) => {
    const { width, height } = scaled(sizeOf(stack), scale);
    const rims = 2 * RIM * labelScale(scale);
    return { width: width + rims, height: height + rims };
  };
  const cardTypes = Object.fromEntries(
    items.map((item) => {
      const [front, back] = [sidesOf(item).front, undersideOf(item, stack)];
      return [safeName(item.id), { name: item.name, front: linkTo(front), back: linkTo(back) }];
    }),
  );
  const face = isHidden ? FACE_DOWN : FACE_UP;
  return {
    size,
    widgets(id, corner, scale) {
      const card = scaled(sizeOf(stack), scale);
      const rim = RIM * labelScale(scale);
      const [deck, pile] = [`${id}.deck`, `${id}.pile`];
      const copies = copiesFromTop(stack);
      const isPile = copies.length > 1;
      const side = (value: string) => ({
        border: false,
        radius: kind === 'deck' ? 2.5 * MM * scale : 0,
        objects: [{ type: 'image', x: 0, y: 0, ...card, color: 'transparent', dynamicProperties: { value } }],
      });
      const layer = LAYERS[pieceOf(stack.component)?.kind ?? 'card'] ?? LAYERS.token;
      return [
        {
          id,
          type: 'holder',
          ...corner,
          ...size(scale),
          dropOffsetX: rim,
          dropOffsetY: rim,
          dropTarget: kind === 'deck' ? { type: 'card' } : { type: 'card', deck },
          onEnter: { activeFace: face },
        },
        {
          id: deck,
          type: 'deck',
          parent: id,
          cardDefaults: { ...card, layer, enlarge: enlargement(card, scale) },
          cardTypes,
          faceTemplates: [side('back'), side('front')],
        },
        ...(isPile ? [{ id: pile, type: 'pile', parent: id, x: rim, y: rim, ...card }] : []),
        ...copies.map((item, index) => ({
          id: `${id}.${index + 1}`,
          type: 'card',
          deck,
          cardType: safeName(item.id),
          ...(isPile ? { parent: pile } : { parent: id, x: rim, y: rim }),
          z: copies.length - index,
          activeFace: face,
        })),
        ...(hasButton ? [recallButton(id, isHidden, corner, size(scale), labelScale(scale))] : []),
      ];
    },
  };
}

function recallButton(holderId: string, isHidden: boolean, { x, y }: Point, above: Size, text: number): Widget {
  const width = LABEL.width * text;
  const steps = [{ func: 'RECALL' }, { func: 'FLIP', face: isHidden ? FACE_DOWN : FACE_UP }];
  return {
    id: `${holderId}.recall`,
    type: 'button',
    x: x + (above.width - width) / 2,
    y: y + above.height + RIM * text,
    width,
    height: BUTTON_HEIGHT * text,
    text: isHidden ? PHRASES.tabletop.recallAndShuffle : PHRASES.tabletop.recall,
    css: `font-size: ${(10 * text).toFixed(1)}px; padding: 0`,
    clickRoutine: [...steps, ...(isHidden ? [{ func: 'SHUFFLE' }] : [])].map((step) => ({ ...step, holder: holderId })),
  };
}

export function supplyFixture(supply: Supply): Fixture {
  const widget = (index: number) => {
    if (supply.kind === 'die') {
      const faces = Array.from({ length: supply.sides }, (_, value) => value + 1);
      return { type: 'dice', faces, pipSymbols: supply.sides === 6, color: supply.color };
    }
    const color = supply.colors[index % supply.colors.length];
    const css = `background: ${color}; border: 1px solid #000; box-sizing: border-box`;
    return { layer: LAYERS.pawn, borderRadius: supply.kind === 'pawn' ? '50%' : 0, css };
  };
  return labelled(supply.name, scatter(supply.count, SUPPLY_SIZES[supply.kind], widget));
}

/** Small on the table, and read enlarged. A click turns the page. */
export function rulebookFixture(pages: readonly Face[], linkTo: LinkTo): Fixture {
  const [first] = pages as [Face];
  const faces = pages.map((page) => ({ image: linkTo(page) }));
  const book = lone(scaled(first, BOOK_HEIGHT / first.height), { faces });
  return labelled(PHRASES.rulebook.title, {
    size: book.size,
    widgets: (id, corner, scale) =>
      book.widgets(id, corner, scale).map((widget) => ({ ...widget, enlarge: 980 / (BOOK_HEIGHT * scale) })),
  });
}
