import { aspectOf, drawArt } from '../../engine/art/art.ts';
import {
  boundsOf,
  centeredOn,
  centerOf,
  type Point,
  type Rect,
  rectOf,
  rectPath,
  rotation,
  transformPath,
  transformPoint,
} from '../../geometry/shapes.ts';
import { INK } from '../../model/color.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import type { Item } from '../../model/face/item.ts';
import { INCH, MM } from '../../model/length.ts';
import { BUNDLED_PREFIX, namesArt } from '../../model/project/assets.ts';
import type { Located } from '../../model/project/document.ts';
import type { Exhibit, Prose } from '../../model/project/rulebook.ts';
import { findShown, itemsShown } from '../shown/lookup.ts';
import type { Book } from './book.ts';
import { calloutsOf, type Pointer } from './pointers.ts';
import { proseOf } from './prose.ts';
import { type Lying, type Specimen, sideOf } from './specimen.ts';
import { type Ground, pointOf } from './spots.ts';

/** Something in a figure, at true size: a card, a pile, a board with pieces on it. */
export interface FigureThing {
  parts: Lying[];
  bounds: Rect;
  label?: Prose;
  /** It was given a position, and its parts are there. Otherwise it is centred on 0, 0. */
  isPlaced: boolean;
  /** The things that lie on it. Their parts are included in its own. */
  riders: FigureThing[];
  /** Its call-outs and those of its riders, and the labels of spots on it. */
  pointers: Pointer[];
}

const PILE_STEP = 0.9 * MM;
const DEEPEST_PILE = 5;
const ROW_GAP = 3 * MM;
const ICON_SIDE = 14 * MM;
const DRAWING_SIDE = 90 * MM;
const PICTURE_DPI = 200;

/** What one entry of a figure shows. A plain row is a thing for each card, so that it can wrap. */
export function thingsOf(exhibit: Exhibit, book: Book, under?: Ground): FigureThing[] {
  const { problems } = book.context;
  const { show, turn, at, label } = exhibit;
  const specimens = show.flatMap((name) => problems.attempt(name.origin, () => specimensOf(name, exhibit, book)) ?? []);
  const item = show.length === 1 ? book.items.find(({ component }) => component.id === show[0]?.value) : undefined;
  const isLoose = exhibit.as === 'row' && !label && !at && exhibit.riders.length + exhibit.callouts.length === 0;
  const centre = at && problems.attempt(at.origin, () => pointOf(at.value, under));

  return (isLoose ? specimens.map((one) => [one]) : [specimens]).map((group) => {
    const upright = spread(group, exhibit.as);
    const middle = centre ?? { x: 0, y: 0 };
    const parts = moved(upright, turn, middle);
    const base = parts.length > 0 ? boundsOfParts(parts) : { ...middle, width: 0, height: 0 };
    const ground = { bounds: parts.length > 0 ? centeredOn(middle, boundsOfParts(upright)) : base, turn, item };
    const riders = exhibit.riders.flatMap((rider) => thingsOf(rider, book, ground));
    const all = [...parts, ...riders.flatMap((rider) => rider.parts)];
    const isSpot = under !== undefined && show.length === 0 && label !== undefined;
    const pointers = isSpot ? [{ label: proseOf(label), target: base }] : calloutsOf(exhibit, parts, book);
    return {
      parts: all,
      bounds: all.length > parts.length ? boundsOfParts(all) : base,
      label: label && !isSpot ? proseOf(label) : undefined,
      isPlaced: centre !== undefined,
      riders,
      pointers: [...pointers, ...riders.flatMap((rider) => rider.pointers)],
    };
  });
}

function specimensOf({ value: name, origin }: Located, spec: Exhibit, book: Book): Specimen[] {
  const { game, art } = book.context;
  const isArt = !game.components.some(({ id }) => id === name) && (namesArt(name) || art.hasIcon(name));
  const items = isArt ? [] : itemsShown(findShown(name, game), book.items);

  const wanted = spec.count === 'all' ? items.length || 1 : (spec.count ?? (spec.as === 'pile' ? DEEPEST_PILE : 1));
  const count = spec.as === 'pile' ? Math.min(DEEPEST_PILE, wanted) : wanted;
  checkLimit(count, LIMITS.thingsInFigure, 'things in a figure', 'Show fewer, or use `as: pile`.');
  if (isArt) return Array(count).fill(pictureOf(name, spec, origin, book));
  if (items.length === 0) return [];
  const sides = spec.side === 'both' ? (['front', 'back'] as const) : [spec.side];
  return Array.from({ length: count }, (_, index) => items[index % items.length] as Item).flatMap((item) =>
    sides.map((side): Specimen => ({ ...sideOf(item, side), item, look: spec.as === 'space' ? 'space' : undefined })),
  );
}

function pictureOf(name: string, spec: Exhibit, origin: Origin, { context }: Book): Specimen {
  const art = context.art.find(name, origin);
  const isIcon = context.art.hasIcon(name) || name.startsWith(BUNDLED_PREFIX);
  const isBitmap = art.picture !== undefined && art.picture.format !== 'svg';
  const side = (isIcon ? ICON_SIDE : DRAWING_SIDE) * Math.min(1, aspectOf(art));
  const natural = isBitmap && !isIcon ? (art.width * INCH) / PICTURE_DPI : side;
  const width = spec.width ?? natural;
  const size = { width, height: width / aspectOf(art) };
  // Drawn as an icon, which low ink keeps: a rulebook's pictures explain something.
  return { ...size, marks: [drawArt(art, rectOf(size), art.color ?? INK, 'icon')], look: 'picture', art };
}

/** Lays specimens out together. Later ones lie on earlier ones. */
function spread(specimens: Specimen[], as: Exhibit['as']): Lying[] {
  if (as === 'pile') {
    const pile = specimens.slice(0, DEEPEST_PILE).map((specimen, depth) => ({
      specimen: depth === 0 || specimen.look ? specimen : { ...specimen, marks: [] },
      x: depth * PILE_STEP,
      y: depth * PILE_STEP,
      turn: 0,
    }));
    return pile.reverse();
  }
  if (as === 'fan') {
    const step = Math.min(11, 70 / specimens.length);
    return specimens.map((specimen, index) => {
      const turn = (index - (specimens.length - 1) / 2) * step;
      const [cos, sin] = rotation(turn, { x: 0, y: 0 });
      return { specimen, x: sin * specimen.height * 1.3, y: -cos * specimen.height * 1.3, turn };
    });
  }
  let right = 0;
  return specimens.map((specimen) => {
    right += specimen.width + ROW_GAP;
    return { specimen, x: right - specimen.width / 2, y: 0, turn: 0 };
  });
}

function moved(parts: Lying[], degrees: number, to: Point): Lying[] {
  const matrix = rotation(degrees, centerOf(boundsOfParts(parts)), to);
  return parts.map((part) => ({ ...part, ...transformPoint(part, matrix), turn: part.turn + degrees }));
}

function boundsOfParts(parts: readonly Lying[]): Rect {
  return boundsOf(
    parts.flatMap((part) => {
      const rect = rectOf(part.specimen);
      return transformPath(rectPath(rect), rotation(part.turn, centerOf(rect), part));
    }),
  );
}
