import type { BoxFault } from '../../engine/box.ts';
import { type Box, edges } from '../../engine/box.ts';
import { inBoxUnits } from '../../engine/boxes/outline.ts';
import { measureBox } from '../../engine/draw-face.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { Frame } from '../../geometry/frame.ts';
import { inset, rectOf } from '../../geometry/shapes.ts';
import { type Color, mix, readableOnWhite, WHITE } from '../../model/color.ts';
import { Fault, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { MM } from '../../model/length.ts';
import { parseSide, parseSize } from '../../model/size.ts';
import { sum } from '../../support/numbers.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { arrangeBoard } from '../board/arrange.ts';
import { MUTED } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import { frameOf } from './frames.ts';
import type { FormPart } from './parts.ts';

/** A part as boxes, with what it asks of the room round it. */
export interface DrawnPart {
  box: Box;
  /** The least width that it needs. */
  width: number;
  /** Whether it takes up spare width, and spare height. */
  widens: boolean;
  deepens?: boolean;
}

export const PART_GAP = 3 * MM;
const LINE_HEIGHT = 7.5 * MM;
const TICK = 4.5 * MM;
const CELL = 9 * MM;
const SLOT_EASE = 2 * MM;
const WRITING_WIDTH = 22 * MM;
const LABEL_SIZE = 8.5;
const PENCIL = '#8b919c';

const times = (count: number, box: Box) => Array.from({ length: count }, () => box);

export class PartDrawer {
  readonly #ink: Color;
  readonly #field: Box;

  constructor(
    readonly color: Color,
    readonly context: LayoutContext,
    readonly faults: BoxFault[],
  ) {
    this.#ink = readableOnWhite(color);
    this.#field = { background: WHITE, borderColor: this.#ink, borderWidth: 0.8, borderRadius: 0.8 * MM };
  }

  column(parts: FormPart[]): DrawnPart {
    const blocks = this.#blocks(parts);
    const column = blocks.map(({ box, deepens }) => (deepens ? { ...box, grow: 1 } : box));
    return {
      ...joined(blocks),
      width: Math.max(0, ...blocks.map(({ width }) => width)),
      box: { gap: PART_GAP, column },
    };
  }

  #row(parts: FormPart[]): DrawnPart {
    const blocks = this.#blocks(parts);
    const row = blocks.map(({ box, width, widens }) =>
      widens ? { ...box, grow: 1, minWidth: width } : { ...box, width },
    );
    const width = sum(blocks.map((block) => block.width + PART_GAP)) - PART_GAP;
    return { ...joined(blocks), width, box: { gap: PART_GAP, justifyContent: 'space-between', row } };
  }

  #blocks(parts: FormPart[]): DrawnPart[] {
    return parts.flatMap((part) => {
      const blame = { origin: part.origin, shapedBy: part.fields };
      const block = unlessFaulty(
        () => this.#block(part),
        (fault) => void this.faults.push({ fault, blame }),
      );
      return block ? { ...block, box: withBlame(block.box, blame) } : [];
    });
  }

  #block(part: FormPart): DrawnPart {
    const { kind, value, label, children } = part;
    const size = part.size === undefined ? undefined : parseSide(part.size);
    if (kind === 'slot') return this.#slot(part);
    if (kind === 'area') return this.#area(label, parseSide(value));
    if (kind === 'lines') return this.#lines(part, size ?? LINE_HEIGHT);
    if (kind === 'ticks') return this.#ticks(part, size ?? TICK);
    if (kind === 'track') return this.#titled(label, this.#track(part, size ?? CELL));
    if (kind === 'table') return this.#titled(label, this.#table(part, size ?? LINE_HEIGHT));
    if (kind === 'row') return this.#titled(label, this.#row(children));
    if (kind === 'column') return this.#titled(label, this.column(children));
    const words: DrawnPart = { box: { text: value, fontSize: 9 }, width: WRITING_WIDTH, widens: true };
    if (kind === 'text') return this.#titled(label, words);
    const heading: Box = { text: value, fontFamily: TITLE_FONT, fontWeight: 'bold', fontSize: 11, color: this.#ink };
    const rule = { height: 0.8, background: this.#ink };
    return this.#titled(label, { ...words, box: { margin: edges(MM, 0, 0), gap: MM / 2, column: [heading, rule] } });
  }

  #label(text: string): Box {
    return { text, fontSize: LABEL_SIZE, minFontSize: 6, fontWeight: 'bold', color: this.#ink };
  }

  #widthOf(box: Box): number {
    return measureBox(box, Infinity, this.context).width + 0.1;
  }

  #titled(label: string, block: DrawnPart): DrawnPart {
    if (!label) return block;
    const body = block.deepens ? { ...block.box, grow: 1 } : block.box;
    const width = Math.max(block.width, Math.min(this.#widthOf(this.#label(label)), 30 * MM));
    return { ...block, width, box: { gap: 1.2 * MM, column: [this.#label(label), body] } };
  }

  #lines({ label, lines = 1 }: FormPart, height: number): DrawnPart {
    const rule: Box = { height, line: [0, '100%', '100%', '100%'], borderColor: PENCIL, borderWidth: 0.5 };
    const caption = label ? [this.#label(label)] : [];
    const first: Box = { gap: 1.5 * MM, alignItems: 'end', row: [...caption, { ...rule, grow: 1, minWidth: 10 * MM }] };
    const width = Math.min(this.#widthOf(this.#label(label)), 40 * MM) + (WRITING_WIDTH * 2) / 3;
    return {
      box: { margin: edges(-PART_GAP / 2, 0, 0), column: [first, ...times(lines - 1, rule)] },
      width,
      widens: true,
    };
  }

  #ticks({ label, labels }: FormPart, side: number): DrawnPart {
    const tick: Box = { ...this.#field, width: side, height: side };
    const isNamed = labels.some(Boolean);
    const ticks = labels.map(
      (text): Box => (text ? { gap: 1.2 * MM, alignItems: 'center', row: [tick, { text }] } : tick),
    );
    const gap = isNamed ? PART_GAP : 1.2 * MM;
    const row = [...(label ? [{ ...this.#label(label), margin: edges(0, MM, 0, 0) }] : []), ...ticks];
    const widths = row.map((box) => (box === tick ? side : this.#widthOf(box) + (box.margin?.[1] ?? 0)));
    const width = Math.max(...widths, Math.min(sum(widths) + gap * (row.length - 1) + 0.1, 60 * MM));
    return { box: { gap, flexWrap: 'wrap', alignItems: 'center', row }, width, widens: true };
  }

  #track({ labels }: FormPart, side: number): DrawnPart {
    const look: Box = { ...this.#field, ...CENTRED, width: side, height: side, color: this.#ink, fontWeight: 'bold' };
    const row = labels.map((text) => ({ ...look, text, fontSize: side * 0.42, minFontSize: 5 }));
    // A long track runs in tens; one from 0 to 10 stays on one line.
    const across = labels.length <= 12 ? labels.length : 10;
    return { box: { gap: MM, flexWrap: 'wrap', row }, width: across * (side + MM) - MM + 0.1, widens: true };
  }

  #table({ labels, rows, lines = rows.length > 0 ? 0 : 4 }: FormPart, minHeight: number): DrawnPart {
    const ruled = (top: number, left: number): Box => ({ borderColor: PENCIL, borderWidth: edges(top, 0, 0, left) });
    const cell = (text: string): Box => ({ ...this.#label(text), padding: edges(MM, 1.5 * MM) });
    const across = (cells: Box[]) => cells.map((box, index) => (index === 0 ? box : { ...box, ...ruled(0, 0.5) }));
    const heads = rows.length > 0 ? ['', ...labels] : labels;
    const body = [...rows, ...Array<string>(lines).fill('')].map((name): Box => {
      const row = heads.map((_, index) => (index === 0 && name ? cell(name) : {}));
      return { ...ruled(0.5, 0), minHeight, verticalAlign: 'middle', row: across(row) };
    });
    const columns = heads.map((_, index) => (index === 0 && rows.length > 0 ? ('auto' as const) : { share: 1 }));
    const named = Math.min(40 * MM, Math.max(0, ...rows.map((name) => this.#widthOf(cell(name)))));
    const box: Box = { ...this.#field, columns, table: [{ row: across(heads.map(cell)) }, ...body] };
    return { box, width: named + labels.length * 18 * MM, widens: true };
  }

  #area(label: string, height: number): DrawnPart {
    const box: Box = {
      ...this.#field,
      minHeight: height,
      padding: edges(1.5 * MM, 2 * MM),
      column: [this.#label(label)],
    };
    return { box, width: Math.max(WRITING_WIDTH, Math.min(height, 50 * MM)), widens: true, deepens: true };
  }

  /** The outline of what goes there, a little larger. */
  #slot({ value, label }: FormPart): DrawnPart {
    const { components } = this.context.game;
    const held = components.find(({ id }) => id === value);
    const frame =
      held?.kind === 'board'
        ? new Frame(arrangeBoard(held, this.context).size)
        : held
          ? frameOf(held)
          : new Frame(slotSize(value, components));
    const { width, height } = inset(rectOf(frame), -SLOT_EASE / 2);
    const safe = frame.safeBox;
    const box: Box = {
      ...this.#label(label || escapeMarkup(held?.title ?? '')),
      ...CENTRED,
      width,
      height,
      fontSize: Math.max(7, Math.min(13, safe.width / 8)),
      minFontSize: 5,
      color: label ? this.#ink : MUTED,
      padding: edges(safe.y, frame.width - safe.x - safe.width, frame.height - safe.y - safe.height, safe.x),
      background: WHITE,
      borderColor: mix(this.#ink, WHITE, 0.25),
      borderWidth: 0.9,
      borderStyle: 'dashed',
      borderRadius: Math.min(3 * MM, width / 10),
      path: frame.outline && inBoxUnits(frame.outline, rectOf(frame)),
    };
    return { box: { alignItems: 'center', column: [box] }, width, widens: false };
  }
}

const CENTRED: Box = { textAlign: 'center', verticalAlign: 'middle' };

function joined(blocks: DrawnPart[]): Pick<DrawnPart, 'widens' | 'deepens'> {
  return { widens: blocks.some(({ widens }) => widens), deepens: blocks.some(({ deepens }) => deepens) };
}

function slotSize(typed: string, components: { id: string }[]) {
  try {
    return parseSize(typed);
  } catch (error) {
    if (!(error instanceof Fault) || /^[\d.]/.test(typed)) throw error;
    const ids = components.map(({ id }) => id);
    throw new Fault('broken-reference', `${quote(typed)} is neither a component nor a size`, suggest(typed, ids));
  }
}

/** Gives the part's place in its file to every box that has no `blame` yet. */
function withBlame(box: Box, blame: Box['blame']): Box {
  if (box.blame) return box;
  const each = (boxes?: Box[]) => boxes?.map((child) => withBlame(child, blame));
  return { ...box, blame, row: each(box.row), column: each(box.column), table: each(box.table) };
}
