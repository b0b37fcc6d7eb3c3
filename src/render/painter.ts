import { alpha } from '../model/color.ts';
import type { Group, Image, Mark, Shape, TextRun } from '../model/face.ts';
import type { Gradient } from '../model/paint.ts';
import { isOpaque } from '../model/paint.ts';
import { matrixOperator, num, precise, rgb } from './operators.ts';
import { type Resource, type Resources, resourceDictionary } from './resources.ts';
import { maskOf, shadingOf } from './shading.ts';

const SLANT = 0.2;
const EMBOLDEN = 0.035;
/** A form must state its bounds. Whoever draws it clips it, so they need only be wide enough. */
const FORM_BOUNDS = [-20000, -20000, 20000, 20000];

/** Writes marks as one PDF content stream. */
export class Painter {
  content = '';
  readonly used = new Set<Resource>();

  constructor(
    readonly resources: Resources,
    readonly format = num,
  ) {}

  bytes(): Buffer {
    return Buffer.from(this.content, 'latin1');
  }

  paint(marks: readonly Mark[]): void {
    for (let index = 0; index < marks.length; index++) {
      const mark = marks[index] as Mark;
      if (mark.kind === 'text') index = this.#text(marks, index);
      else if (mark.kind === 'shape') this.#shape(mark);
      else if (mark.kind === 'group') this.#group(mark);
      else this.#image(mark);
    }
  }

  /** Draws marks that are stored once, however often they are drawn. */
  paintShared(marks: readonly Mark[], format = num, isLayer = false): void {
    const form = this.resources.once(isLayer ? Symbol() : marks, 'XObject', () => {
      const painter = new Painter(this.resources, format);
      painter.paint(marks);
      const layer = isLayer && { Group: { S: 'Transparency' } };
      return this.resources.writer.add(
        { Type: 'XObject', Subtype: 'Form', BBox: FORM_BOUNDS, Resources: resourceDictionary(painter.used), ...layer },
        Buffer.from(`${painter.content}\n`, 'latin1'),
      );
    });
    this.content += `${this.#use(form)}Do `;
  }

  #use(resource: Resource): string {
    this.used.add(resource);
    return `/${resource.name} `;
  }

  #opacity(fill: number, stroke: number): string {
    return fill === 1 && stroke === 1 ? '' : `${this.#use(this.resources.opacity(fill, stroke))}gs `;
  }

  #gradient({ path, evenOdd }: Shape, gradient: Gradient): void {
    const clip = `${this.resources.path(path, this.format)}W${evenOdd ? '*' : ''} n `;
    const mask = isOpaque(gradient) ? '' : `${this.#use(maskOf(gradient, this.resources))}gs `;
    this.content += `q ${clip}${matrixOperator(gradient.matrix)}${mask}${this.#use(shadingOf(gradient, this.resources))}sh Q\n`;
  }

  #shape(shape: Shape): void {
    const { path, stroke, strokeWidth = 1, dash, cap, join, evenOdd } = shape;
    if (typeof shape.fill === 'object' && path.length > 0) this.#gradient(shape, shape.fill);
    const fill = typeof shape.fill === 'object' ? undefined : shape.fill;
    if (path.length === 0 || !(fill || stroke)) return;
    let setup = this.#opacity(fill ? alpha(fill) : 1, stroke ? alpha(stroke) : 1);
    if (fill) setup += `${rgb(fill)}rg `;
    if (stroke) setup += `${rgb(stroke)}RG ${this.format(strokeWidth)}w `;
    if (dash) setup += `[${dash.map((part) => this.format(part)).join('')}]0 d `;
    if (cap) setup += cap === 'round' ? '1 J ' : '2 J ';
    if (join) setup += join === 'round' ? '1 j ' : '2 j ';
    const operator = fill ? (stroke ? 'B' : 'f') + (evenOdd ? '*' : '') : 'S';
    this.content += `q ${setup}${this.resources.path(path, this.format)}${operator} Q\n`;
  }

  #group({ marks, transform, clip, opacity = 1, shared, role }: Group): void {
    this.content += `q ${clip ? `${this.resources.path(clip)}W n ` : ''}${transform ? matrixOperator(transform) : ''}${this.#opacity(opacity, opacity)}`;
    if (shared || opacity < 1) this.paintShared(marks, role === 'icon' || shared ? precise : num, opacity < 1);
    else this.paint(marks);
    this.content += 'Q\n';
  }

  #image({ picture, x, y, width, height }: Image): void {
    const image = this.resources.image(picture);
    if (image) this.content += `q ${matrixOperator([width, 0, 0, -height, x, y + height])}${this.#use(image)}Do Q\n`;
  }

  /** Writes the runs from `start` that share a colour as one text object, and returns the index of the last. */
  #text(marks: readonly Mark[], start: number): number {
    const { color } = marks[start] as TextRun;
    const opacity = this.#opacity(alpha(color), alpha(color));
    let text = `${opacity && `q ${opacity}`}${rgb(color)}rg BT `;
    let current: TextRun['font'] | undefined;
    let index = start;
    for (let run = marks[index]; run?.kind === 'text' && run.color === color; run = marks[++index]) {
      const { font, size, stretch } = run;
      if (font !== current) text += `${this.#use(this.resources.font(font.file))}1 Tf `;
      current = font;
      if (font.embolden) text += `${rgb(color)}RG ${num(size * EMBOLDEN)}w 2 Tr `;
      text += `${num(size)}0 ${num(font.slant ? size * SLANT : 0)}${num(-size)}${num(run.x)}${num(run.y)}Tm[(`;
      for (const word of run.words) {
        text += this.resources.word(word);
        if (stretch > 0 && word.space > 0) text += `)${num(-1000 * stretch)}(`;
      }
      text += font.embolden ? ')]TJ 0 Tr\n' : ')]TJ\n';
    }
    this.content += `${text}ET${opacity && ' Q'}\n`;
    return index - 1;
  }
}
