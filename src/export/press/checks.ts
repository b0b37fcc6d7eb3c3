import { inset, rectOf } from '../../geometry/shapes.ts';
import { alpha, type Color, opaque } from '../../model/color.ts';
import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { listSome, quote } from '../../model/diagnostics/message.ts';
import { type Origin, within } from '../../model/diagnostics/origin.ts';
import { FAINTEST, type Face } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import type { Picture } from '../../model/face/picture.ts';
import { INCH } from '../../model/length.ts';
import { SAFE_MARGIN } from '../../model/print.ts';
import type { Component } from '../../model/project/component.ts';
import { type Game, pieceOf } from '../../model/project/project.ts';
import { PRINT_DPI, picturesOn } from '../../render/bitmaps.ts';
import { paintsIn } from '../../render/press/coats.ts';
import type { Separation } from '../../render/press/separation.ts';
import { byComponent, type Order } from '../exporter.ts';
import { checkSafeZone, checkStandIns, type NamedFaces } from '../shop-checks.ts';
import { withoutHomeAids } from './files.ts';

const SHOP = 'the press';
/** These have half the safe margin: a die is truer than a guillotine, and a token has little room to give. */
const PUNCHED = ['token', 'tile', 'standee', 'die', 'box'];
/** Art that was made for the trim is stretched a little by its bleed. */
const DPI_SLACK = 1.5;
/** In CIE76. Less is seen only side by side. */
const PLAIN_SHIFT = 12;
const MOST_COLORS_NAMED = 5;

type PictureNames = ReadonlyMap<Picture, { name: string }>;

export function checkForPress(order: Order, pictures: PictureNames, problems: Problems): void {
  const { game, items, rulebook } = order;
  const names = new Map([...pictures].map(([{ file }, { name }]) => [file, name]));
  const check = (things: NamedFaces[], origin: Origin, component?: Component) => {
    const margin = component && PUNCHED.includes(pieceOf(component)?.kind ?? '') ? SAFE_MARGIN / 2 : SAFE_MARGIN;
    checkSafeZone(things, origin, (face) => inset(rectOf(face), margin), SHOP, problems);
    checkResolution(things, origin, names, problems);
  };
  for (const [component, own] of byComponent(items)) {
    checkStandIns(component, order, SHOP, problems);
    const things = own.map((item) => ({ ...item, faces: facesOf(item) }));
    check(things, component.origin, component);
  }
  check(
    rulebook.map((page, index) => ({ name: `Page ${index + 1}`, faces: [page] })),
    game.rulebook?.origin ?? game.origin,
  );
}

/** A box's narrow sides are only on its net. */
function facesOf({ component, front, back, panels }: Item): Face[] {
  if (!panels) return back ? [front, back] : [front];
  return pieceOf(component)?.kind === 'box' ? [...panels, withoutHomeAids(front)] : panels;
}

/** One warning for a component, with its coarsest pictures first. */
function checkResolution(
  things: readonly NamedFaces[],
  origin: Origin,
  names: ReadonlyMap<Picture['file'], string>,
  problems: Problems,
): void {
  const judged = things.filter(
    ({ component, entry }) => !problems.isAllowed('low-resolution', component && { component, entry }),
  );
  const coarse = [...picturesOn(judged.flatMap(({ faces }) => faces))]
    .map(([picture, width]) => ({ picture, dpi: (picture.width * INCH) / width }))
    .filter(({ picture, dpi }) => picture.format !== 'svg' && dpi < PRINT_DPI - DPI_SLACK)
    .sort((a, b) => a.dpi - b.dpi);
  if (coarse.length === 0) return;
  const component = things[0]?.component;
  problems.add(
    'low-resolution',
    origin,
    `${SHOP} wants ${PRINT_DPI} dpi, and ${listSome(coarse, 3, ({ picture, dpi }) => `${names.get(picture.file)} has ${Math.round(dpi)}`)}`,
    'Use larger originals, or accept softer pictures with `allow: low-resolution`.',
    component && { component },
  );
}

/** Names the colours of fills and text that the inks cannot match. */
export async function checkColors(
  game: Game,
  faces: Iterable<Face>,
  separation: Separation,
  problems: Problems,
): Promise<void> {
  const used = new Set<Color>();
  for (const { marks } of faces)
    for (const paint of marks.flatMap(paintsIn))
      for (const color of typeof paint === 'object' ? paint.stops.map((stop) => stop.color) : [paint ?? []].flat())
        if (alpha(color) >= FAINTEST) used.add(opaque(color));
  if (used.size === 0) return;
  const names = new Map([...game.colors].reverse().map(([name, color]) => [opaque(color), name]));
  const shifted = (await separation.proofs([...used]))
    .filter(({ shift }) => shift > PLAIN_SHIFT)
    // The game's own colours are the ones that its designer chose, and can change in one place.
    .sort((a, b) => Number(names.has(b.color)) - Number(names.has(a.color)) || b.shift - a.shift);
  if (shifted.length === 0) return;
  const list = listSome(shifted, MOST_COLORS_NAMED, ({ color, printed }) =>
    names.has(color) ? `${quote(names.get(color))} (${color} as ${printed})` : `${color} as ${printed}`,
  );
  problems.add(
    'color-shift',
    within(game.origin, 'colors'),
    `these colours will change most in ink: ${list}`,
    'Choose colours nearer to what will print, or accept the change with `allow: color-shift`.',
  );
}
