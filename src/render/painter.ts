import type { Rect } from '../geometry/shapes.ts';
import { alpha } from '../model/color.ts';
import { hasEffect, textStrokeOf } from '../model/face/effects.ts';
import type { Group, Image, Mark, Shape, TextRun } from '../model/face/face.ts';
import type { Gradient } from '../model/face/paint.ts';
import { isOpaque } from '../model/face/paint.ts';
import { blurredImage } from './blur.ts';
import { EMBOLDEN, SLANT } from './glyphs.ts';
import { type Inks, RGB } from './inks.ts';
import { matrixOperator, num, precise } from './operators.ts';
import type { Reference } from './pdfkit.ts';
import { type Resource, type Resources, resourceDictionary } from './resources.ts';
import { maskOf, shadingOf } from './shading.ts';
import { placedPath, silhouetteOf } from './silhouette.ts';
import { sharpMarkOf, type Underlay, underlaysOf } from './text-effects.ts';

/** A form must state its bounds. Whoever draws it clips it, so they need only be wide enough. */
const FORM_BOUNDS = [-20000, -20000, 20000, 20000];
const EVERYWHERE = '-9000 -9000 29000 29000 re ';

/** Writes marks as one PDF content stream. */
export class Painter {
  content = '';
  readonly used = new Set<Resource>();

  constructor(
    readonly resources: Resources,
    readonly format = num,
    /** It may be changed between marks. */
    public inks: Inks = RGB,
  ) {}

  bytes(): Buffer {
    return Buffer.from(this.content, 'latin1');
  }

  paint(marks: readonly Mark[]): void {
    if (!marks.some(hasEffect)) {
      this.plain(marks);
      return;
    }
    let done = 0;
    for (const [index, underlays] of [...underlaysOf(marks, this.resources.bitmaps)].sort(([a], [b]) => a - b)) {
      this.plain(marks.slice(done, index));
      for (const underlay of underlays) this.underlay(underlay);
      done = index;
    }
    this.plain(marks.slice(done));
  }

  /** Without the outlines and shadows of text. */
  plain(marks: readonly Mark[]): void {
    for (let index = 0; index < marks.length; index++) {
      const mark = marks[index] as Mark;
      if (mark.kind === 'text') index = this.#text(marks, index);
      else if (mark.kind === 'shape') this.#shape(mark);
      else if (mark.kind === 'group' && mark.unbent) this.#curve(mark.marks as Group[], mark.unbent);
      else if (mark.kind === 'group') this.#group(mark);
      else this.#image(mark);
    }
  }

  /** Draws marks that are stored once, however often they are drawn. */
  paintShared(marks: readonly Mark[], format = num, isLayer = false): void {
    const form = this.resources.once(isLayer ? Symbol() : this.inks.keyOf(marks), 'XObject', () => {
      const painter = new Painter(this.resources, format, this.inks);
      painter.paint(marks);
      return painter.asForm(isLayer);
    });
    this.content += `${this.use(form)}Do `;
  }

  /** Stores what has been painted. */
  asForm(isLayer = false): Reference {
    const layer = isLayer && { Group: { S: 'Transparency' } };
    return this.resources.writer.add(
      { Type: 'XObject', Subtype: 'Form', BBox: FORM_BOUNDS, Resources: resourceDictionary(this.used), ...layer },
      Buffer.from(`${this.content}\n`, 'latin1'),
    );
  }

  use(resource: Resource): string {
    this.used.add(resource);
    return `/${resource.name} `;
  }

  #opacity(fill: number, stroke: number): string {
    return fill === 1 && stroke === 1 ? '' : `${this.use(this.resources.opacity(fill, stroke))}gs `;
  }

  #gradient({ path, evenOdd }: Shape, gradient: Gradient): void {
    const clip = `${this.resources.path(path, this.format)}W${evenOdd ? '*' : ''} n `;
    const mask = isOpaque(gradient) ? '' : `${this.use(maskOf(gradient, this.resources))}gs `;
    this.content += `q ${clip}${matrixOperator(gradient.matrix)}${mask}${this.use(shadingOf(gradient, this.resources, this.inks))}sh Q\n`;
  }

  underlay(underlay: Underlay): void {
    if (underlay.patches.length === 0 || alpha(underlay.color) === 0) return;
    this.content += 'q ';
    for (const hole of underlay.holes ?? [])
      this.content += `${EVERYWHERE}${this.resources.path(placedPath(hole))}W* n `;
    if (underlay.blur) this.place(...blurredImage(underlay, this.resources));
    else this.#group(sharpMarkOf(underlay));
    this.content += 'Q\n';
  }

  #shape(shape: Shape): void {
    const { path, stroke, strokeWidth = 1, dash, cap, join, evenOdd, cast } = shape;
    if (cast && typeof shape.fill === 'string') {
      const patches = [{ path, isFilled: true, reach: 0 }];
      this.underlay({ patches, color: shape.fill, blur: cast.blur, holes: [{ path: cast.by }] });
      return;
    }
    if (typeof shape.fill === 'object' && path.length > 0) this.#gradient(shape, shape.fill);
    const fill = typeof shape.fill === 'object' ? undefined : shape.fill;
    if (path.length === 0 || !(fill || stroke)) return;
    let setup = this.#opacity(fill ? alpha(fill) : 1, stroke ? alpha(stroke) : 1);
    if (fill) setup += this.inks.fill(fill);
    if (stroke) setup += `${this.inks.stroke(stroke)}${this.format(strokeWidth)}w `;
    if (dash) setup += `[${dash.map((part) => this.format(part)).join('')}]0 d `;
    if (cap) setup += cap === 'round' ? '1 J ' : '2 J ';
    if (join) setup += join === 'round' ? '1 j ' : '2 j ';
    const operator = fill ? (stroke ? 'B' : 'f') + (evenOdd ? '*' : '') : 'S';
    this.content += `q ${setup}${this.resources.path(path, this.format)}${operator} Q\n`;
  }

  /** What follows is clipped and moved as the group's marks are, until a `Q`. */
  enter({ transform, clip }: Pick<Group, 'transform' | 'clip'>): void {
    this.content += `q ${clip ? `${this.resources.path(clip)}W n ` : ''}${transform ? matrixOperator(transform) : ''}`;
  }

  #group(group: Group): void {
    const { marks, opacity = 1, shared, role } = group;
    this.enter(group);
    this.content += this.#opacity(opacity, opacity);
    if (shared || opacity < 1) this.paintShared(marks, role === 'icon' || shared ? precise : num, opacity < 1);
    else this.paint(marks);
    this.content += 'Q\n';
  }

  /** Viewers cannot search letters that each lie at their own angle. So these are shapes, and the words lie straight and unseen. */
  #curve(letters: readonly Group[], { marks: straight, transform }: Group): void {
    const { bitmaps } = this.resources;
    const turns = new Map(letters.map((letter) => [letter.marks[0] as Mark, letter.transform]));
    const underlays = underlaysOf([...turns.keys()], bitmaps, turns);
    for (const [index, [mark, turn]] of [...turns].entries()) {
      for (const underlay of underlays.get(index) ?? []) this.underlay(underlay);
      this.content += `q ${turn ? matrixOperator(turn) : ''}`;
      if (mark.kind === 'text') this.underlay({ patches: silhouetteOf(mark, bitmaps), color: mark.color });
      else this.plain([mark]);
      this.content += 'Q\n';
    }
    this.content += `q ${transform ? matrixOperator(transform) : ''}BT 3 Tr `;
    for (const run of straight)
      if (run.kind === 'text')
        this.content += `${this.use(this.resources.font(run.font.file))}1 Tf ${this.#run(run)}\n`;
    this.content += 'ET Q\n';
  }

  #image(mark: Image): void {
    const image = this.resources.image(mark.picture);
    if (image) this.place(image, mark);
  }

  place(image: Resource, { x, y, width, height }: Rect): void {
    this.content += `q ${matrixOperator([width, 0, 0, -height, x, y + height])}${this.use(image)}Do Q\n`;
  }

  /** Writes the runs from `start` that share a colour as one text object, and returns the index of the last. */
  #text(marks: readonly Mark[], start: number): number {
    const { color } = marks[start] as TextRun;
    const opacity = this.#opacity(alpha(color), alpha(color));
    let text = `${opacity && `q ${opacity}`}${this.inks.fill(color)}BT `;
    let current: TextRun['font'] | undefined;
    let index = start;
    // Viewers snap text to their pixels, which would put it off-centre in an outline. So such text is unseen, and is drawn as shapes.
    let outlined: TextRun[] | undefined;
    for (let run = marks[index]; run?.kind === 'text' && run.color === color; run = marks[++index]) {
      const { font, size } = run;
      if (font !== current) text += `${this.use(this.resources.font(font.file))}1 Tf `;
      current = font;
      const isOutlined = textStrokeOf(run) !== undefined;
      if (isOutlined) {
        outlined = [...(outlined ?? []), run];
        text += '3 Tr ';
      } else if (font.embolden) text += `${this.inks.stroke(color)}${num(size * EMBOLDEN)}w 2 Tr `;
      text += this.#run(run) + (font.embolden || isOutlined ? ' 0 Tr\n' : '\n');
    }
    this.content += `${text}ET${opacity && ' Q'}\n`;
    if (outlined)
      this.underlay({ patches: outlined.flatMap((run) => silhouetteOf(run, this.resources.bitmaps)), color });
    return index - 1;
  }

  #run({ font, size, x, y, words, stretch }: TextRun): string {
    let text = `${num(size)}0 ${num(font.slant ? size * SLANT : 0)}${num(-size)}${num(x)}${num(y)}Tm[(`;
    for (const word of words) {
      text += this.resources.word(word);
      if (stretch > 0 && word.space > 0) text += `)${num(-1000 * stretch)}(`;
    }
    return `${text})]TJ`;
  }
}
