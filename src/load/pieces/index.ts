import { extentOf } from '../../geometry/outlines.ts';
import type { Path, Size } from '../../geometry/shapes.ts';
import { SHAPES } from '../../model/box-properties.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit } from '../../model/diagnostics/limits.ts';
import { plural, quote } from '../../model/diagnostics/message.ts';
import { keyWithin, within } from '../../model/diagnostics/origin.ts';
import { formatMm, MM } from '../../model/length.ts';
import { type Component, copiesOf } from '../../model/project/component.ts';
import { originOfField } from '../../model/project/entry.ts';
import { type Piece, type PieceKind, type Pieces, segmentHeights, shapeOf } from '../../model/project/pieces.ts';
import { formatSize, parseSide } from '../../model/size.ts';
import type { Value } from '../../model/value.ts';
import { parseSvgPath } from '../../syntax/svg-path.ts';
import type { CheckedDocument } from '../files/check-schema.ts';
import { readerOf } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';
import { createComponent, loadRecords } from '../records/component.ts';
import { buildEntries } from '../records/entries.ts';
import { describeBox } from './box.ts';
import { readParts } from './parts.ts';

const DEFAULT_SIZES: Record<PieceKind, string> = {
  token: '20mm',
  tile: '60mm',
  standee: '25mm x 38mm',
  mat: '190mm x 130mm',
  form: '95mm x 133mm',
  die: '20mm',
  box: 'poker',
  page: '210mm x 297mm',
};

/** The keys that only some kinds take. */
const KINDS_BY_KEY: Record<string, PieceKind[]> = {
  shape: ['token', 'tile'],
  path: ['token', 'tile'],
  ring: ['tile'],
  base: ['standee'],
  parts: ['form', 'mat'],
  holds: ['box'],
  stock: ['box'],
  sleeves: ['box'],
  depth: ['box'],
  style: ['box'],
  sides: ['box'],
  wall: ['box'],
  back: ['token', 'tile', 'standee', 'mat', 'form', 'box', 'page'],
  pile: ['token', 'tile', 'mat', 'form'],
};

/** Keys that say the same thing in two ways. */
const RIVALS = [
  ['shape', 'path'],
  ['ring', 'path'],
] as const;

const MOST_STEPS = 2000;
const HEX_RATIO = 2 / Math.sqrt(3);
const SEGMENT = { width: 90 * MM, height: 60 * MM };

export async function loadPieces(id: string, document: CheckedDocument, loading: Loading): Promise<Pieces> {
  const kind = (document.data.kind ?? 'token') as PieceKind;
  const plain = createComponent(
    'pieces',
    id,
    withoutMisplacedKeys(document, kind, loading),
    DEFAULT_SIZES[kind],
    loading,
  );
  const component: Pieces = { ...plain, piece: describe(plain, kind, loading) };
  const { data, origin } = component;
  const size = loading.problems.attempt(within(origin, 'size'), () => sizeOf(component));
  if (size) component.size = size;
  else if (kind === 'token' || kind === 'tile') component.piece = { kind, shape: 'rect' };

  const isOneOff = !['token', 'tile', 'standee'].includes(kind) && !data.matrix && !component.isPerPlayer;
  if (isOneOff && (data.pieces ?? data.include) === undefined)
    component.entries = await buildEntries([{ fields: { id, name: component.title }, origin }], component, loading);
  else await loadRecords(component, 'pieces', loading);
  checkSides(component, kind, loading);
  checkRing(component, loading);
  return component;
}

function withoutMisplacedKeys(document: CheckedDocument, kind: PieceKind, { problems }: Loading): CheckedDocument {
  const data = { ...document.data };
  const drop = (key: string, message: string, hint: string) => {
    // A `kind` that was misspelt has been reported.
    if (!document.pruned || data.kind !== undefined)
      problems.add('unknown-key', keyWithin(document.origin, key), message, hint);
    delete data[key];
  };
  for (const [key, kinds] of Object.entries(KINDS_BY_KEY)) {
    if (data[key] !== undefined && !kinds.includes(kind))
      drop(key, `a ${kind} takes no ${key}`, `Remove it, or write \`kind: ${kinds.join('` or `kind: ')}\`.`);
  }
  for (const [kept, key] of RIVALS) {
    if (data[kept] !== undefined && data[key] !== undefined)
      drop(key, `${key} cannot be used with ${kept}`, 'Remove one of the two.');
  }
  if (data.ring && !['rect', 'square', 'circle'].includes(String(data.shape ?? 'rect')))
    drop('shape', `a ring cannot be made of ${data.shape} tiles`, 'Leave shape out for straight edges, or use circle.');
  return { ...document, data };
}

function describe(component: Component, kind: PieceKind, { problems }: Loading): Piece {
  const { data } = component;
  const read = readerOf(component, problems);
  if (kind === 'die' || kind === 'page') return { kind };
  if (kind === 'standee') return { kind, base: read('base', parseSide) };
  if (kind === 'box') return describeBox(component, problems);
  if (kind === 'mat' || kind === 'form') return { kind, parts: readParts(component, 'parts', problems) };
  if (data.ring !== undefined)
    return { kind, shape: 'segment', ring: { segments: Number(data.ring), isCurved: data.shape === 'circle' } };
  if (data.path !== undefined) return { kind, shape: 'path', path: read('path', parseOutline) };
  return { kind, shape: SHAPES.find((name) => name === data.shape) ?? 'rect' };
}

function parseOutline(typed: Value): Path {
  const path = parseSvgPath(String(typed)) ?? [];
  checkLimit(path.length, MOST_STEPS, 'steps in an outline', 'Simplify it: it has to be cut with scissors.');
  const { width, height } = extentOf(path);
  if (width > 0 && height > 0) return path.at(-1)?.[0] === 'Z' ? path : [...path, ['Z']];
  throw new Fault('bad-value', `${quote(typed)} is not an outline`, 'Write SVG path data, as in "M0 0 L9 0 L0 9 Z".');
}

/** The box round the shape. One length gives a regular shape: a hexagon is measured across its flats. */
function sizeOf({ data, size, hasOwnSize, piece }: Pieces): Size {
  const { width, height } = size;
  const shape = shapeOf(piece);
  if (piece.kind === 'die' && width !== height)
    throw new Fault('bad-value', `a die cannot be ${formatSize(size)}`, 'Give one length, as in 20mm.');
  if ('ring' in piece && piece.ring)
    return segmentSize(hasOwnSize ? size : undefined, piece.ring.segments, piece.ring.isCurved);
  if (width !== height || /[x×]/i.test(String(data.size))) return size;
  if (shape === 'hex') return { width, height: width * HEX_RATIO };
  if (shape === 'hex-flat') return { width: height * HEX_RATIO, height };
  return shape === 'triangle' ? { width, height: width / HEX_RATIO } : size;
}

function segmentSize(stated: Size | undefined, ring: number, isCurved: boolean): Size {
  const { width } = stated ?? SEGMENT;
  const [least, most] = segmentHeights(width, ring, isCurved);
  if (!stated) return { width, height: Math.min(SEGMENT.height, least + 0.75 * (most - least)) };
  if (stated.height > least + MM && stated.height <= most) return stated;
  throw new Fault(
    'bad-value',
    `${ring} tiles of ${formatSize(stated)} cannot close into a ring`,
    `At this width, give a height from ${formatMm(least + 2 * MM)} to ${formatMm(most - 0.1 * MM)}.`,
  );
}

function checkSides(component: Component, kind: PieceKind, { problems }: Loading): void {
  const { back } = component.data;
  for (const entry of component.entries) {
    const { faces, reverse } = entry.fields;
    const report = (field: string, message: string, hint: string) =>
      problems.add('bad-value', originOfField(entry, field), message, hint, { component, entry });
    if (faces !== undefined && kind !== 'die') report('faces', `a ${kind} has no faces`, 'Write `kind: die`.');
    else if (faces !== undefined && !(Array.isArray(faces) && faces.length === 6))
      report('faces', `a die needs 6 faces, not ${[faces].flat().length}`, 'List six, with {} for a blank one.');
    if (reverse === undefined) continue;
    if (kind === 'die') report('reverse', 'a die has no reverse', 'List its sides under `faces`.');
    else if (back !== undefined)
      report('reverse', `reverse and \`back: ${back}\` both say what is on the back`, 'Remove one of the two.');
  }
}

function checkRing(component: Pieces, { problems }: Loading): void {
  const ring = 'ring' in component.piece ? component.piece.ring?.segments : undefined;
  const copies = copiesOf(component);
  if (!ring || copies >= ring || component.incomplete) return;
  problems.add(
    'ring-incomplete',
    within(component.origin, 'ring'),
    `the ring takes ${ring} tiles, and ${component.id} has ${plural(copies, 'tile')}`,
    'Add tiles, or lower `ring`. If the rest are in another file, add `allow: ring-incomplete`.',
    { component },
  );
}
