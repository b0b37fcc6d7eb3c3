import type { Point, Size } from '../../geometry/shapes.ts';
import { MM } from '../../model/length.ts';
import { arrangeOnTable, cluster } from '../arrange.ts';

export interface Widget {
  id: string;
  [property: string]: unknown;
}

/** Something to set out. `scale` is table units a point; its size is needed at many scales, and its widgets at one. */
export interface Fixture {
  size(scale: number): Size;
  widgets(corner: Point, scale: number): Widget[];
}

/** A label has two lines, and widens for a long title. */
export const LABEL = { width: 84, widest: 200, perCharacter: 4.5, height: 32, font: 13 };
const NOTE = { width: 280, padding: 8, perLine: 36, lineHeight: 1.25 };
/** How tall the enlarged view of something is, when the pointer is on it. */
const ENLARGED = { height: 620, width: 760, mostOfLife: 8 };

export const scaled = ({ width, height }: Size, by: number): Size => ({ width: width * by, height: height * by });
/** Labels keep their size until the table is so full that cards are tiny. */
export const labelScale = (scale: number) => Math.min(1, scale * MM);
export const fontSize = (size: number, scale: number) => `font-size: ${(size * labelScale(scale)).toFixed(1)}px`;

export function enlargement(size: Size, scale: number): number | false {
  const factor = Math.min(
    ENLARGED.height / size.height,
    ENLARGED.width / size.width,
    ENLARGED.mostOfLife / (scale * MM),
  );
  return factor > 1.2 && factor;
}

/** `body`, centred above its title and `extra` more units of height. */
export function withTitle(id: string, title: string, body: Fixture, extra = 0): Fixture {
  const labelWidth = Math.min(LABEL.widest, Math.max(LABEL.width, LABEL.perCharacter * title.length));
  const size = (scale: number) => {
    const { width, height } = body.size(scale);
    const text = labelScale(scale);
    return { width: Math.max(width, labelWidth * text), height: height + (LABEL.height + extra) * text };
  };
  return {
    size,
    widgets({ x, y }, scale) {
      const [whole, inner, text] = [size(scale), body.size(scale), labelScale(scale)];
      const css = `${fontSize(LABEL.font, scale)}; line-height: 1.15; text-align: center`;
      const place = { x, y: y + inner.height + extra * text, width: whole.width, height: LABEL.height * text };
      return [
        ...body.widgets({ x: x + (whole.width - inner.width) / 2, y }, scale),
        { id: `${id}.label`, type: 'label', ...place, text: title, css },
      ];
    },
  };
}

export function scatter(id: string, count: number, side: number, widget: (index: number) => object): Fixture {
  return {
    size: (scale) => cluster(count, side * scale),
    widgets({ x, y }, scale) {
      const size = { width: side * scale, height: side * scale };
      return cluster(count, size.width).corners.map((corner, index) => ({
        id: `${id}.${index + 1}`,
        x: x + corner.x,
        y: y + corner.y,
        ...size,
        movable: true,
        ...widget(index),
      }));
    },
  };
}

export function lone(size: Size, widget: Widget): Fixture {
  return {
    size: (scale) => scaled(size, scale),
    widgets(corner, scale) {
      const shown = scaled(size, scale);
      return [{ ...corner, ...shown, enlarge: enlargement(shown, scale), ...widget }];
    },
  };
}

/** A button, seat or note. Its size is in table units, as a label's is. */
export function control(widget: Widget, size: Size = { width: 104, height: 34 }): Fixture {
  return {
    size: (scale) => scaled(size, labelScale(scale)),
    widgets(corner, scale) {
      const css = `${fontSize(LABEL.font, scale)}; ${widget.css ?? 'padding: 0'}`;
      return [{ ...widget, ...corner, ...scaled(size, labelScale(scale)), css }];
    },
  };
}

export function note(id: string, title: string, lines: readonly string[]): Fixture {
  const text = [title, ...lines.map((line) => `• ${line}`)];
  const rows = text.reduce((total, line) => total + Math.ceil(line.length / NOTE.perLine), 0);
  const size = { width: NOTE.width, height: rows * LABEL.font * NOTE.lineHeight + 2 * NOTE.padding };
  const css =
    `line-height: ${NOTE.lineHeight}; white-space: pre-wrap; text-align: left; box-sizing: border-box; ` +
    'padding: 0.6em; color: #000; background: #fff8d6; border: 1px solid #b8a960';
  return control({ id, text: text.join('\n'), css, enlarge: 2, layer: -2 }, size);
}

/** Groups of fixtures, set out together as one. */
export function arranged(groups: readonly Fixture[][], widthAt: (scale: number) => number, gap: number): Fixture {
  const fixtures = groups.flatMap((group) => group.map((fixture) => ({ ...fixture, group })));
  const laid = (scale: number) => {
    const sizes = fixtures.map(({ size, group }) => ({ ...size(scale), group }));
    return arrangeOnTable(sizes, widthAt(scale), gap);
  };
  return {
    size: laid,
    widgets: ({ x, y }, scale) =>
      laid(scale).corners.flatMap((at, index) =>
        (fixtures[index] as Fixture).widgets({ x: x + at.x, y: y + at.y }, scale),
      ),
  };
}

/** Fixtures of one size, edge to edge in as square a block as they make. */
export function block(fixtures: readonly Fixture[]): Fixture {
  const columns = Math.ceil(Math.sqrt(fixtures.length));
  const widthAt = (scale: number) => (columns + 0.5) * (fixtures[0] as Fixture).size(scale).width;
  return arranged(
    fixtures.map((fixture) => [fixture]),
    widthAt,
    0,
  );
}
