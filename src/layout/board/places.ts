import type { Box } from '../../engine/box.ts';
import { outlineOf } from '../../engine/boxes/outline.ts';
import type { Template } from '../../engine/template/compile.ts';
import { centeredOn, inset, type Path } from '../../geometry/shapes.ts';
import { alpha, type Color, INK, mix, opaque, WHITE } from '../../model/color.ts';
import { MM } from '../../model/length.ts';
import type { Place } from '../../model/project/board.ts';
import { type BoardDrawer, emblem, fillOf, LABEL, type RecordStyle } from './drawer.ts';
import { templateOutline } from './see-through.ts';

/** How much of each shape's box is clear for an emblem. */
const CLEAR: Record<string, number> = { rect: 0.72, diamond: 0.46, triangle: 0.36, star: 0.38 };

/** A see-through place that is this far across is a region, which has room for its own name. */
const REGION = 40 * MM;
const REGION_EMBLEM = 12 * MM;

interface DrawnPlace {
  /** Where its links must stop, if it does not cover their ends. */
  outline?: Path;
  /** It needs no name beside it. */
  isNamed: boolean;
}

export function drawPlace(place: Place, template: Template | undefined, drawer: BoardDrawer): DrawnPlace {
  const { entry, rect, shape, labelSide } = place;
  if (template && drawer.templateFor(template, entry)) {
    const first = drawer.marks.length;
    const root = drawer.drawRecord(template, entry, rect);
    return { outline: templateOutline(root, drawer.marks.slice(first), place), isNamed: true };
  }
  const look = drawer.lookOf(entry);
  const side = Math.min(rect.width, rect.height);
  const isRegion = look.isSeeThrough === true && side >= REGION;
  drawer.onBoard(look.isSeeThrough, () => drawBuiltIn(place, look, isRegion, drawer));
  const outline = look.isSeeThrough ? outlineOf({ shape, borderRadius: side / 7 }, inset(rect, 0.6), 0.6) : undefined;
  return { outline, isNamed: isRegion && !labelSide };
}

function drawBuiltIn(place: Place, look: RecordStyle, isRegion: boolean, drawer: BoardDrawer): void {
  const { entry, center, rect, shape } = place;
  const fill = look.background ?? drawer.accent;
  const side = Math.min(rect.width, rect.height);
  const outline = (by: number) => outlineOf({ shape, borderRadius: side / 7 }, inset(rect, by), by);
  drawer.shape(outline(0.6), {
    role: 'ground',
    fill: fillOf(look, rect, fill),
    stroke: look.isSeeThrough ? drawer.legible(alpha(fill) === 0 ? drawer.accent : opaque(fill)) : mix(fill, INK, 0.45),
    strokeWidth: 1.2,
    join: 'round',
  });
  if (side > 8 * MM && !look.isSeeThrough)
    drawer.shape(outline(side * 0.075), {
      stroke: mix(fill, WHITE, 0.55),
      strokeWidth: 0.6,
      join: 'round',
      role: 'tint',
    });
  const share = CLEAR[shape] ?? 0.62;
  const middle = {
    x: center.x,
    y: center.y + (shape === 'triangle' ? 0.18 : shape === 'star' ? 0.05 : 0) * rect.height,
  };
  const room = centeredOn(middle, { width: rect.width * share, height: rect.height * share });
  const remedy = "Shorten the label, or enlarge the place's `size`.";
  const color = look.color ?? drawer.inkOn(fill);
  const box = isRegion ? regionLabel(place, look, color, drawer) : emblem(look, color, side * share * 1.1);
  drawer.draw(box, room, entry, remedy);
}

/** A region's emblem stays small, so as to leave the art in view, and its name and note go under that. */
function regionLabel({ entry, labelSide }: Place, look: RecordStyle, color: Color, drawer: BoardDrawer): Box {
  const words = (field: string, style: Box): Box[] => {
    const text = labelSide ? undefined : drawer.field(entry, field);
    return text === undefined ? [] : [{ ...LABEL, text, blame: { fields: [field] }, ...style }];
  };
  const sign = (look.icon ?? look.label) ? [{ ...emblem(look, color, REGION_EMBLEM), height: REGION_EMBLEM }] : [];
  const name = words(drawer.field(entry, 'name') === undefined ? 'title' : 'name', { fontSize: 13, minFontSize: 7 });
  const note = words('text', { fontSize: 8.5, minFontSize: 6, fontWeight: 'normal' });
  return { color, justifyContent: 'center', gap: MM, column: [...sign, ...name, ...note] };
}
