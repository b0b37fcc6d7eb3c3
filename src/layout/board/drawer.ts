import type { Art } from '../../engine/art/art.ts';
import type { Box } from '../../engine/box.ts';
import { isOverflow } from '../../engine/box.ts';
import { createCanvas } from '../../engine/boxes/canvas.ts';
import { paintOf } from '../../engine/boxes/gradient.ts';
import { outlineOf } from '../../engine/boxes/outline.ts';
import { drawBox } from '../../engine/draw-face.ts';
import type { Template } from '../../engine/template/compile.ts';
import type { TemplateScope } from '../../engine/template/evaluator.ts';
import { fillTemplate, isLeftBlank } from '../../engine/template/fill.ts';
import { centerOf, type Path, type Rect, rectOf, rotation } from '../../geometry/shapes.ts';
import {
  alpha,
  type Color,
  contrasting,
  INK,
  lightness,
  mix,
  readableOnWhite,
  seenOn,
  WHITE,
} from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { BoardPlan, Panel } from '../../model/face/board-plan.ts';
import type { Mark, Shape } from '../../model/face/face.ts';
import { type GradientSource, isOpaque, meanColor, type Paint } from '../../model/face/paint.ts';
import { MM } from '../../model/length.ts';
import { parseLookColor } from '../../model/named-color.ts';
import type { Board } from '../../model/project/board.ts';
import type { Entry } from '../../model/project/entry.ts';
import { originOfField } from '../../model/project/entry.ts';
import { parseLookPaint } from '../../syntax/gradient.ts';
import { accentOf } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import type { FaultLog } from '../faults.ts';
import { boardScope } from '../templates.ts';
import { withHalo } from './see-through.ts';

/** Of a cell or place, for weighing a gradient whose stops are lengths. */
const TYPICAL_SIDE = 20 * MM;

/** What a record says of its own look. */
export interface RecordStyle {
  label?: string;
  icon?: Art;
  /** The mean of a gradient. */
  background?: Color;
  gradient?: GradientSource;
  /** Its background lets some of the board show. */
  isSeeThrough?: boolean;
  color?: Color;
}

/** A record's gradient, fitted to `rect`, or else `plain`. */
export function fillOf({ gradient }: RecordStyle, rect: Rect, plain: Color): Paint {
  return paintOf(gradient, rect) ?? plain;
}

/** Centred, bold, and shrinking to fit. */
export const LABEL: Box = {
  fontWeight: 'bold',
  textAlign: 'center',
  verticalAlign: 'middle',
  lineHeight: 1.05,
  minFontSize: 4,
};

/** One board's colours, and the means to draw on it. */
export class BoardDrawer {
  marks: Mark[] = [];
  readonly accent: Color;
  /** The board's own colour. */
  readonly paper: Color;
  /** For text that stands straight on the board. */
  readonly ink: Color;
  #faults: FaultLog;

  constructor(
    readonly board: Board,
    readonly plan: BoardPlan,
    readonly context: LayoutContext,
    /** The background of the board, or else of its template. */
    under?: Color,
    /** Its template has a picture, so nothing is known of what lies under a part. */
    readonly isIllustrated = false,
  ) {
    this.accent = accentOf(board);
    this.#faults = context.faults;
    const paper = under ?? mix(this.accent, '#fffdf6', 0.93);
    this.paper = alpha(paper) === 0 ? WHITE : paper;
    this.ink = contrasting(this.paper);
  }

  /** A field as it prints. Undefined if it is absent, or left off by `hide`. */
  field(entry: Entry, name: string): string | undefined {
    const { view } = this.context;
    return view.isLeftOut(this.board, name) ? undefined : view.said(entry, name, this.board);
  }

  /** A part of a field, such as one lane's name, as it prints. */
  say(text: string, entry: Entry, field: string): string {
    return this.context.view.sayField(text, entry, field, this.board);
  }

  lookOf(entry: Entry): RecordStyle {
    const read = <T>(name: string, parse: (typed: string) => T) => {
      const { view } = this.context;
      const typed = view.isLeftOut(this.board, name) ? undefined : view.text(entry, name);
      if (typed === undefined) return undefined;
      return this.context.problems.attempt(originOfField(entry, name), () => parse(typed), {
        component: this.board,
        entry,
      });
    };
    const background = read('background', (typed) => parseLookPaint(typed, this.context.game));
    const gradient = typeof background === 'object' ? background : undefined;
    const paint = gradient && paintOf(gradient, rectOf({ width: TYPICAL_SIDE, height: TYPICAL_SIDE }));
    return {
      label: this.field(entry, 'label') ?? this.field(entry, 'number'),
      icon: read('icon', (typed) => this.context.art.find(typed, originOfField(entry, 'icon'))),
      background: paint ? meanColor(paint) : (background as Color | undefined),
      gradient,
      isSeeThrough: background !== undefined && !isOpaque(paint ?? (background as Color)),
      color: read('color', (typed) => parseLookColor(typed, this.context.game)),
    };
  }

  /** `color`, made dark or light enough to read on the board, or on a fill that lies on it. */
  legible(color: Color, fill?: Color): Color {
    if ((fill ? this.inkOn(fill) : this.ink) === INK) return readableOnWhite(color);
    return lightness(color) > 0.6 ? color : mix(color, WHITE, 0.65);
  }

  shape(path: Path, look: Omit<Shape, 'kind' | 'path'>): void {
    this.marks.push({ kind: 'shape', path, ...look });
  }

  /** Draws built-in boxes. `remedy` says how to make room, if their text does not fit. */
  draw(box: Box, rect: Rect, entry?: Entry, remedy = 'Shorten the text.'): void {
    const canvas = { ...createCanvas(this.context), record: entry };
    drawBox(box, rect, canvas, this.marks);
    const faults = canvas.faults.map((found) =>
      isOverflow(found) ? { ...found, fault: new Fault(found.fault.code, found.fault.message, remedy) } : found,
    );
    this.#faults.add(faults, this.board, entry);
  }

  /** The template, unless the record leaves it blank and so has the built-in look. */
  templateFor(template: Template | undefined, entry: Entry, scope?: TemplateScope): Template | undefined {
    const { board, context } = this;
    return template?.root.hasChoice && isLeftBlank(template, scope ?? boardScope(board, context, entry), context)
      ? undefined
      : template;
  }

  /** Draws a record with the designer's template, and gives its root. Its border follows `shape`, and its text keeps inside that. */
  drawRecord(
    template: Template,
    entry: Entry,
    rect: Rect,
    shape?: Box['shape'],
    scope = boardScope(this.board, this.context, entry),
    isCell = false,
  ): Box {
    const { box, faults } = fillTemplate(template, scope, this.context);
    const cut = isCell ? { rect, outline: outlineOf({ shape }, rect) } : undefined;
    const canvas = { ...createCanvas(this.context), record: entry, cut };
    drawBox(
      shape ? { shape, overflow: 'hidden', stack: [box.rotate ? box : { shape, ...box }] } : box,
      rect,
      canvas,
      this.marks,
    );
    this.#faults.add([...faults, ...canvas.faults], this.board, entry);
    return box;
  }

  /** Runs `paint`. Where the board shows through what it draws, that is made to stand out from any illustration. */
  onBoard(isSeeThrough: boolean | undefined, paint: () => void): void {
    if (isSeeThrough && this.isIllustrated) this.marks.push(...this.capture(paint).flatMap(withHalo));
    else paint();
  }

  /** White or dark, whichever reads on a fill that may be see-through. */
  inkOn(fill: Color): Color {
    return contrasting(seenOn(this.paper, fill));
  }

  /** The marks that `paint` makes, without adding them to the board. */
  capture(paint: () => void): Mark[] {
    const [outer, inner] = [this.marks, [] as Mark[]];
    this.marks = inner;
    paint();
    this.marks = outer;
    return inner;
  }

  /** Draws what low ink prints in place of `usual`, or else of nothing. */
  forLowInk(paint: () => void, usual?: () => void): void {
    const marks = usual ? this.capture(usual) : [];
    this.#faults = this.context.lowInkFaults;
    this.marks.push({ kind: 'group', marks, inLowInk: this.capture(paint) });
    this.#faults = this.context.faults;
  }

  /** Runs `paint` in a panel's own coordinates. */
  onPanel(panel: Panel, paint: () => void): void {
    const transform = rotation(panel.rotate, centerOf(rectOf(panel)), centerOf(panel.rect));
    // A group for each mark, so that a tile can leave out those that miss it.
    for (const mark of this.capture(paint)) this.marks.push({ kind: 'group', marks: [mark], transform });
  }
}

/** An icon over a label, or either alone, filling a cell, a place or a space that is `side` across. */
export function emblem({ label, icon }: RecordStyle, color: Color, side: number): Box {
  const isShort = [...(label ?? '')].length <= 3;
  const fontSize = side * (icon ? (isShort ? 0.34 : 0.24) : isShort ? 0.62 : 0.3);
  const text: Box = {
    ...LABEL,
    text: label,
    fontSize,
    minFontSize: Math.min(4, fontSize),
    blame: { fields: ['label', 'number'] },
  };
  if (!icon) return { ...text, color };
  const picture: Box = { icon, color };
  if (label === undefined) return picture;
  return {
    color,
    stack: [
      { ...picture, top: 0, height: '62%' },
      { ...text, top: '62%', bottom: 0 },
    ],
  };
}
