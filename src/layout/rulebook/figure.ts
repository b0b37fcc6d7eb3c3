import { blurOf } from '../../engine/art/art.ts';
import type { TextStyle } from '../../engine/box.ts';
import { closeIn } from '../../engine/fit.ts';
import { contains } from '../../geometry/collide.ts';
import { fitsIn, type Size } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { MM } from '../../model/length.ts';
import type { Exhibit, Figure } from '../../model/project/rulebook.ts';
import { sum } from '../../support/numbers.ts';
import { type Book, heightOf, joined, type Measure, type Slice, widened } from './book.ts';
import { writingOf } from './pointers.ts';
import { captionSlices, proseOf, shapeProse } from './prose.ts';
import { arrangeScene, drawScene, type FigureContent, type Scene } from './scene.ts';
import { type FigureThing, thingsOf } from './things.ts';

/** Cards can still be read at this scale. Rather than go below it, a figure spans the columns, and then wraps. */
const LEGIBLE = 0.48;
const SMALLEST = 0.001;
/** One card does not need to be life-size. */
const MODEST_HEIGHT = 64 * MM;
/** How much of its height a figure keeps when it is squeezed on to a page. */
const SQUEEZE = 0.72;

export function figureSlices(figure: Figure, column: Measure, book: Book): Slice[] {
  const { origin, scale: stated } = figure;
  const { problems } = book.context;
  const subject = problems.attempt(origin, () => subjectOf(figure, book));
  if (!subject || subject.rows.flat().length === 0) return [];
  const prose = figure.caption && proseOf(figure.caption);

  const inColumn = fit(subject, stated ?? 1, { width: column.width, height: Infinity })?.scale ?? 0;
  const isWide = !column.isNested && (figure.wide ?? inColumn < (stated ?? LEGIBLE));
  const measure = isWide ? widened(column, book) : column;
  const caption = captionSlices(prose, measure, book);
  const below = heightOf(caption) + (caption[0]?.space ?? 0);
  // Room is left for a heading and a few lines above it.
  const tallest = book.area.height * 0.82 - below;
  const sliceWithin = (height: number, most: number): (Slice & { scale: number }) | undefined => {
    const scene = fit(subject, most, { width: measure.width, height }, figure.mayWrap);
    if (!scene) return undefined;
    const left = measure.left + (measure.width - scene.bounds.width) / 2;
    const draw: Slice['draw'] = (x, y, marks) => drawScene(scene, { x: x + left, y }, marks);
    return { ...joined([{ height: scene.bounds.height, space: 0, draw }, ...caption], { isWide }), scale: scene.scale };
  };
  const slice = sliceWithin(
    tallest,
    stated ?? naturalScale(subject, { width: measure.width, height: isWide ? tallest * 0.6 : MODEST_HEIGHT }),
  );
  if (!slice) {
    const hint = 'Show fewer things, shorten its labels and caption, or use larger paper.';
    problems.add('box-overflow', origin, 'this figure does not fit on a page at any scale', hint);
    return [];
  }
  for (const {
    specimen: { art, width },
  } of subject.rows.flat().flatMap(({ parts }) => parts)) {
    const fault = art && (art.warning ?? blurOf(art, (width * slice.scale) / art.width));
    if (fault) problems.add(fault.code, origin, fault.message, fault.hint);
  }
  const squeeze = (height: number) =>
    stated === undefined && height >= slice.height * SQUEEZE ? sliceWithin(height - below, slice.scale) : undefined;
  return [{ ...slice, squeeze, mayFloat: isWide && prose !== undefined }];
}

/** The scale that fits `room`, raised to a legible one if wrapping or a greater height allows. */
function naturalScale(subject: FigureContent, room: Size): number {
  const scaleIn = (size: Size) => fit(subject, 1, size)?.scale ?? 0;
  const wrapsWell = subject.rows.flat().every(({ bounds }) => bounds.width * LEGIBLE * 2 < room.width);
  return Math.max(scaleIn(room), Math.min(LEGIBLE, wrapsWell ? 1 : scaleIn({ ...room, height: Infinity })));
}

function subjectOf(figure: Figure, book: Book): FigureContent {
  let parts = 0;
  const read = (exhibit: Exhibit): FigureThing[] => {
    const things = thingsOf(exhibit, book);
    parts += sum(things.map((thing) => Math.max(1, thing.parts.length)));
    checkLimit(parts, LIMITS.thingsInFigure, 'things in a figure', 'Show fewer, or split it in two.');
    return things;
  };
  const typed = figure.rows.map((row) => row.flatMap(read));
  const rows = typed.map((row) => row.map((thing) => asSpot(thing, typed.flat())));
  const things = rows.flat();
  if (things.some(({ isPlaced }) => isPlaced) && !things.every(({ isPlaced }) => isPlaced)) {
    const hint = 'Give each of them `at`, or put one thing on another with `with`.';
    throw new Fault('bad-rulebook', 'only some of the things in this figure have a position', hint);
  }
  const style: TextStyle = {
    ...book.body,
    fontSize: 8,
    lineHeight: 1.15,
    fontWeight: 'bold',
    color: book.ink,
    textAlign: 'center',
  };
  const labels: FigureContent['labels'] = new Map();
  for (const thing of things.flatMap((one) => [one, ...one.riders]))
    if (thing.label) labels.set(thing, shapeProse(thing.label, style, book));
  const pointers: FigureContent['pointers'] = new Map();
  for (const thing of things.filter((one) => one.pointers.length > 0)) {
    checkLimit(thing.pointers.length, LIMITS.thingsInFigure, 'labels in a figure', 'Use fewer.');
    const shaped = thing.pointers.map(({ label, target }) => ({
      target,
      left: shapeProse(label, { ...style, textAlign: 'right' }, book),
      right: shapeProse(label, { ...style, textAlign: 'left' }, book),
    }));
    pointers.set(thing, shaped);
  }
  const writing = new Map(pointers.size > 0 ? things.map((thing) => [thing, writingOf(thing.parts)]) : []);
  return { rows, labels, pointers, writing };
}

/** A label that was placed by itself on top of something marks a spot. On the bare table, it just stands there. */
function asSpot(thing: FigureThing, all: readonly FigureThing[]): FigureThing {
  const { label, parts, bounds, isPlaced } = thing;
  if (!label || !isPlaced || parts.length > 0) return thing;
  const isOnTop = all.some((other) => other.parts.length > 0 && contains(other.bounds, bounds));
  return isOnTop ? { ...thing, label: undefined, pointers: [{ label, target: bounds }] } : thing;
}

/** The scene at the largest scale, up to `most`, that fits in `room`. */
function fit(subject: FigureContent, most: number, room: Size, mayWrap = false): Scene | undefined {
  const attempt = (scale: number) => {
    const scene = arrangeScene(subject, scale, mayWrap ? room.width : Infinity);
    return fitsIn(scene.bounds, room) ? scene : undefined;
  };
  const between = (low: number, high: number) => (high / low > 1.005 ? Math.sqrt(low * high) : undefined);
  return attempt(most) ?? closeIn(SMALLEST, most, between, attempt);
}
