import { isOverflow } from '../../engine/box.ts';
import type { Canvas } from '../../engine/boxes/canvas.ts';
import { createCanvas } from '../../engine/boxes/canvas.ts';
import { drawBox } from '../../engine/draw-face.ts';
import { Frame } from '../../geometry/frame.ts';
import {
  centeredOn,
  ellipsePath,
  type Path,
  polygon,
  straightLines,
  transformPath,
  translation,
} from '../../geometry/shapes.ts';
import { contrasting, WHITE } from '../../model/color.ts';
import { within } from '../../model/diagnostics/origin.ts';
import type { Face, Mark } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { MM } from '../../model/length.ts';
import { entriesInPlay } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { originOfField } from '../../model/project/entry.ts';
import type { Pieces } from '../../model/project/pieces.ts';
import { variantOf } from '../../model/project/sides.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { MUTED } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import { blankOf, drawEmblem } from './emblem.ts';
import { foldedItem, panelAt } from './net.ts';

import { type BuiltIn, layoutVariants, pieceRoles } from './sides.ts';

/** Where each face lies on the cross, so that the first is opposite the last, and so on inwards. */
const CELLS = [
  { column: 0, row: 1, cut: ['top', 'bottom', 'left'] },
  { column: 1, row: 1, cut: [] },
  { column: 1, row: 0, cut: [] },
  { column: 1, row: 2, cut: [] },
  { column: 3, row: 1, cut: ['top', 'bottom'] },
  { column: 2, row: 1, cut: ['top', 'bottom'] },
] as const;

/** The places on a three-by-three grid that each number of pips takes. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

export async function layoutDice(component: Pieces, context: LayoutContext): Promise<Item[]> {
  const frame = new Frame(component.size);
  const sides: Item[][][] = [];
  for (const index of CELLS.keys()) {
    const builtIn: BuiltIn = ({ fields }, entry) => {
      const { name, title, ...shown } = fields;
      const roles = pieceRoles({ ...shown, face: undefined, name: fields.face }, entry, component, context);
      if (roles.title) roles.title.field = 'face';
      if (context.view.side(entry, 'faces') !== undefined) return drawEmblem(roles, frame, roles, context);
      return { face: drawPips(index, frame, roles.color, context), faults: roles.faults };
    };
    sides.push(await layoutVariants(component, (entry) => faceOf(entry, index, context), frame, builtIn, context));
  }
  return entriesInPlay(component).flatMap((entry, index) => {
    const ownSides = sides.map((side) => side[index] as Item[]);
    const copies = ownSides.reduce((most, side) => (side.length > most.length ? side : most));
    return copies.map((item, copy) => {
      const faces = ownSides.map((side) => ((side[copy] ?? side[0]) as Item).front);
      const canvas = createCanvas(context);
      const net = drawNet(faces, context.view.printedName(entry), frame.width, canvas);
      context.faults.add(
        canvas.faults.filter((found) => !isOverflow(found)),
        component,
        entry,
      );
      return foldedItem({ ...item, component, entry }, net, faces);
    });
  });
}

function faceOf(entry: Entry, index: number, { view }: LayoutContext): Entry {
  const faces = view.side(entry, 'faces');
  const typed = Array.isArray(faces) ? (faces[index] ?? '') : index + 1;
  return variantOf(entry, typed, 'face', within(originOfField(entry, 'faces'), index));
}

function drawPips(index: number, frame: Frame, color: string, context: LayoutContext): Face {
  const { face } = blankOf(frame, { color }, context);
  const side = frame.width;
  const pips = [...(PIPS[index] as string)].map(Number).flatMap((place) => {
    const center = { x: side * (0.27 + 0.23 * (place % 3)), y: side * (0.27 + 0.23 * Math.floor(place / 3)) };
    return ellipsePath(centeredOn(center, { width: side * 0.17, height: side * 0.17 }));
  });
  return { ...face, marks: [...face.marks, { kind: 'shape', path: pips, fill: contrasting(color), role: 'solid' }] };
}

/** A cross of six faces with seven tabs, one for each edge that is glued. */
function drawNet(faces: Face[], name: string, side: number, canvas: Canvas): Face {
  const tab = Math.min(10 * MM, side * 0.3);
  const [t, s] = [tab / side, side];
  // The upper half, in sides, from the left. The lower half is its mirror.
  const across = [0, 1, 1 - t, 1 - t, 1, 1 + t, 2 - t, 2, 2 + t, 2 + t, 2, 4, 4 + t];
  const down = [1, 1, 1 - t, t, 0, -t, -t, 0, t, 1 - t, 1, 1, 1 + t];
  const points = across.map((x, index) => ({ x: x * s, y: (down[index] as number) * s }));
  const lower = points.map(({ x, y }) => ({ x, y: 3 * s - y })).reverse();
  const onNet = (path: Path) => transformPath(path, translation(0, tab));
  const folds = [
    ...[0, 1, 2, 3].flatMap((row) => straightLines([s, row * s, 2 * s, row * s])),
    ...straightLines([s, 0, s, 3 * s], [2 * s, 0, 2 * s, 3 * s], [3 * s, s, 3 * s, 2 * s], [4 * s, s, 4 * s, 2 * s]),
  ];
  const marks: Mark[] = CELLS.map(({ column, row, cut }, index) => {
    const rect = { x: column * s, y: tab + row * s, width: s, height: s };
    return panelAt(faces[index] as Face, rect, [...cut], 0, canvas.engine.shapedBleed);
  });
  // The name has no place on the die, so it goes beside the net, to tell one from another until they are cut.
  const caption = {
    text: escapeMarkup(name),
    color: MUTED,
    fontSize: 9,
    minFontSize: 1,
    verticalAlign: 'middle',
    blame: { allow: ['hidden-text'] },
  } as const;
  const corner = { x: (2.2 + t) * s, y: 0, width: 1.8 * s, height: s * 0.8 };
  drawBox(caption, corner, canvas, marks);
  const outline = onNet(polygon([...points, ...lower]));
  return { width: 4 * s + tab, height: 3 * s + 2 * tab, marks, ground: WHITE, outline, folds: onNet(folds) };
}
