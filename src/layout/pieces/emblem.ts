import { type Drawn, drawFace } from '../../engine/draw-face.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { graphemesOf } from '../../engine/text/shaper.ts';
import type { Frame } from '../../geometry/frame.ts';
import { insetPath } from '../../geometry/outlines.ts';
import { inset, rectOf, rectPath } from '../../geometry/shapes.ts';
import { type Color, contrasting, INK, mix, readableOnWhite, WHITE } from '../../model/color.ts';
import type { Face, Mark } from '../../model/face/face.ts';
import { MM } from '../../model/length.ts';
import type { Pieces } from '../../model/project/pieces.ts';
import { shapeOf } from '../../model/project/pieces.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import type { Roles } from '../builtin/roles.ts';
import { noRoles } from '../builtin/roles.ts';
import type { ShownField } from '../builtin/shown-field.ts';
import { artOf, fieldBoxes, plainField } from '../builtin/shown-field.ts';
import { backLook, backTitle, MUTED } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import { type Band, drawBands } from './bands.ts';

export interface EmblemStyle {
  color: Color;
  /** A pale panel in a border, for what has text to read. Otherwise it is solid, like a counter. */
  isPanel?: boolean;
  /** No line runs round it. */
  isRimless?: boolean;
  /** It points the way round a ring. */
  hasArrow?: boolean;
  /** More room between its words and its rim. */
  padding?: number;
}

interface Blank {
  face: Face;
  margin: number;
}

const blanks = new WeakMap<Frame, Map<string, Blank>>();

const SMALLEST_TEXT = 5;
/** A number that needs no label. */
const VALUE = /^(value|number|amount|letter|face)$/i;
/** A name that is set large, as a value is. */
const SYMBOL = /^(.{1,2}|\P{L}{3}|\{[^}]+\})$/u;
const ICON = /\{[^\s{}/]+( [^\s{}]{1,4})?\}/g;

/** Four characters at most, where an icon or an emoji is one. */
const isBrief = (typed: string) => typed.length <= 4 || [...graphemesOf(typed.replace(ICON, '0'))].length <= 4;

/** A piece's colour and rim, with nothing on it yet, and how far its content must keep from the edge. */
export function blankOf(frame: Frame, style: EmblemStyle, context: LayoutContext): Blank {
  const known = blanks.get(frame) ?? new Map<string, Blank>();
  const key = `${style.color} ${style.isPanel} ${style.isRimless}`;
  const blank = known.get(key) ?? drawBlank(frame, style, context);
  blanks.set(frame, known.set(key, blank));
  return blank;
}

const panelOf = (color: Color) => mix(color, WHITE, 0.93);

function drawBlank(frame: Frame, { color, isPanel, isRimless }: EmblemStyle, context: LayoutContext): Blank {
  const side = Math.min(frame.width, frame.height);
  const { face } = drawFace({ background: color }, frame, context, frame.outline);
  if (isRimless) return { face, margin: Math.min(4 * MM, side * 0.06) };
  const rim = Math.min(3 * MM, side * (isPanel ? 0.06 : 0.055));
  const path = frame.outline ? insetPath(frame.outline, rim) : rectPath(inset(rectOf(frame), rim), rim * 0.7);
  const marks: Mark[] = [
    ...face.marks,
    // This line has the piece's own colour, so it shows only in low ink, where the fill is gone.
    { kind: 'shape', path, stroke: color, strokeWidth: Math.min(0.9 * MM, rim * 0.6), join: 'round', role: 'solid' },
    isPanel
      ? { kind: 'shape', path, fill: panelOf(color), role: 'tint' }
      : { kind: 'shape', path, stroke: mix(color, contrasting(color), 0.5), strokeWidth: rim / 5, role: 'tint' },
  ];
  return { face: { ...face, marks }, margin: rim * (isPanel ? 1.6 : 1.35) };
}

/** The built-in look of a token, a tile, and each side of a standee, die or box: art over words, centred. */
export function drawEmblem(roles: Roles, frame: Frame, style: EmblemStyle, context: LayoutContext): Drawn {
  const { face, margin } = blankOf(frame, style, context);
  const ground = style.isPanel ? panelOf(style.color) : style.color;
  const clear = margin + (style.padding ?? 0);
  const { marks, faults } = drawBands((scale) => bandsOf(roles, frame, style, scale), frame, clear, ground, context);
  return { face: { ...face, marks: [...face.marks, ...marks] }, faults: [...roles.faults, ...faults] };
}

function bandsOf(roles: Roles, frame: Frame, { color, isPanel, hasArrow }: EmblemStyle, scale: number): Band[] {
  const side = Math.min(Math.sqrt(frame.width * frame.height), 1.2 * Math.min(frame.width, frame.height));
  const strong = isPanel ? readableOnWhite(color) : contrasting(color);
  const [plain, faint] = isPanel ? [INK, MUTED] : [strong, strong];
  const em = Math.min(11, 3.4 + side / (7 * MM));
  const values = [...roles.numbers, ...roles.facts].filter(({ field, typed }) => VALUE.test(field) && isBrief(typed));
  const facts = [roles.cost ?? [], ...roles.numbers, ...roles.facts].flat().filter((one) => !values.includes(one));
  const [title, ...kinds] = [roles.title ?? [], ...roles.kinds].flat();
  const isShort = title !== undefined && values.length === 0 && SYMBOL.test(title.text);
  const others = [title ?? [], kinds, values, facts, roles.passages, roles.subtitles].flat().length;
  const words = (shown: ShownField[], separator: string, size: number, look: Band, format?: typeof labelled) => {
    const fontSize = Math.max(SMALLEST_TEXT, size * scale ** (size > 2 * em ? 1 : 0.7));
    const style: Band = { fontSize, lineHeight: 1.12, textAlign: 'center', gap: fontSize / 5, ...look };
    return fieldBoxes(shown, style, separator, format) as Band[];
  };
  const bold: Band = { fontFamily: TITLE_FONT, fontWeight: 'bold', color: strong, lineHeight: 1.05, gap: side / 70 };
  const artSide = (side * scale * (others === 0 ? 0.66 : values.length > 0 ? 0.3 : 0.46)) / roles.art.length ** 0.7;
  const big = side * (roles.art.length > 0 ? 0.28 : others > 1 ? 0.44 : 0.6);
  const name = roles.art.length + values.length > 0 ? Math.min(side * 0.135, 7 + side / 16) : side * 0.19;
  const arrow: Band = { height: side / 12, line: ['78%', '50%', '22%', '50%'], arrow: 'end', gap: side / 40 };
  return [
    roles.art.map((one) => ({ ...artOf(one, (isPanel && one.art.color) || strong), width: artSide, height: artSide })),
    words(values, ' ', big, { ...bold, lineHeight: 0.95 }),
    words(title ? [title] : [], '', isShort ? big : name, bold),
    words(roles.subtitles, '\n', em * 1.1, { color: plain, fontWeight: 'bold' }),
    words(roles.passages, '\n', em * 1.1, { color: plain }),
    words(facts, facts.length > 3 ? ' · ' : '\n', em, { color: plain }, labelled),
    words(roles.flavors, '\n', em * 0.9, { color: faint, fontStyle: 'italic' }),
    words(kinds, ' · ', em * 0.9, { color: faint }),
    hasArrow ? { ...arrow, borderColor: strong, borderWidth: side / 80 } : [],
  ].flat();
}

export const labelled = ({ label, text }: ShownField) => `${escapeMarkup(label)} **${text}**`;

/** Shows the pile or the set, and the seat, and never the record. */
export function drawPlainBack(component: Pieces, seat: string | undefined, frame: Frame, own: LayoutContext): Drawn {
  const { leader, context, color, emblem: art } = backLook(component, seat, own);
  const owner = seat === undefined || context.view.isHidden('seat') ? undefined : context.view.seatName(seat);
  const roles: Roles = {
    ...noRoles(),
    title: plainField(owner ?? backTitle(leader, context)),
    art: art ? [{ field: '', art, isIcon: true }] : [],
  };
  return drawEmblem(roles, frame, { color, isRimless: shapeOf(component.piece) === 'path' }, context);
}
