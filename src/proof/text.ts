import type { Cache } from '../model/cache.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { describeOrigin } from '../model/diagnostics/origin.ts';
import type { TextSource } from '../model/face/blame.ts';
import type { Face, Group, Mark } from '../model/face/face.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import { textOfRun } from '../model/face/text-run.ts';
import type { Layer } from '../scene/layers.ts';
import { layersOf } from '../scene/layers.ts';
import { isIconCut, outsideCut } from './cut.ts';
import { IconReader } from './icons.ts';
import { isInPlainSight } from './plain-sight.ts';
import type { Obstruction, Sighting } from './sight.ts';
import { Proofreader } from './sight.ts';
import { Thumbnails } from './thumbnails.ts';

/** Words that cannot be read, and where they came from. */
export interface TextFinding {
  face: Face;
  source: TextSource;
  fault: Fault;
  /** The first word at fault. */
  needle: string;
}

const sourceOf = (layer: Layer | undefined) =>
  layer?.mark.kind === 'text' || layer?.mark.kind === 'group' ? layer.mark.source : undefined;

/** The preview brings the same Faces after every edit. */
const soundFaces = new WeakSet<Face>();

/** Finds the text, icons and codes that a reader could not read, at most once for each passage. */
export async function proofText(
  faces: Iterable<Face>,
  bitmaps: ReadonlyMap<Picture, Bitmap>,
  cache?: Cache,
): Promise<TextFinding[]> {
  const thumbnails = new Thumbnails(bitmaps, cache);
  const findings: TextFinding[] = [];
  const waiting: Face[] = [];
  // Pixels are read only of the pictures that turn out to touch text.
  for (const face of faces) {
    if (soundFaces.has(face)) continue;
    const missed = thumbnails.misses;
    const found = proofFace(face, thumbnails);
    if (thumbnails.misses > missed) waiting.push(face);
    else if (found.length > 0) findings.push(...found);
    else soundFaces.add(face);
  }
  if (waiting.length === 0) return findings;
  await thumbnails.load();
  for (const face of waiting) {
    const found = proofFace(face, thumbnails);
    if (found.length === 0) soundFaces.add(face);
    findings.push(...found);
  }
  return findings;
}

function proofFace(face: Face, pictures: Thumbnails): TextFinding[] {
  const layers = layersOf(face.marks);
  const icons = new IconReader(face, layers, pictures);
  const findings: TextFinding[] = [];
  for (let start = 0, end = 1; start < layers.length; start = end++) {
    const layer = layers[start] as Layer;
    const lost = icons.read(start);
    const fault = isIconCut(layer, face) ? outsideCut('an icon') : lost && faultOf(lost.noun, lost.obstruction, face);
    if (fault) findings.push({ face, source: { blame: (layer.mark as Group).blame }, fault, needle: '\0' });
    const source = sourceOf(layer);
    if (!source) continue;
    while (end < layers.length && sourceOf(layers[end]) === source) end++;
    if (isInPlainSight(layers, start, end, face)) continue;

    const reader = new Proofreader(face, layers, pictures);
    const sightings: Sighting[] = [];
    for (let index = start; index < end; index++)
      if (!isInPlainSight(layers, index, index + 1, face)) sightings.push(...reader.read(index));
    const isMeant = source.blame?.allow?.includes('hidden-text');
    const worst =
      sightings.find(({ obstruction }) => obstruction.kind !== 'contrast' && !isMeant) ??
      sightings.find(({ obstruction }) => obstruction.kind === 'contrast');
    if (!worst) continue;
    const alike = sightings.filter(({ obstruction }) => obstruction.kind === worst.obstruction.kind);
    const words = source.whole?.split(' ') ?? alike.flatMap((one) => one.words);
    const spaced = words.map((word) => word.replace(/(?<![-\s])$/, ' '));
    const what = quote(spaced.join('').trim());
    findings.push({ face, source, fault: faultOf(what, worst.obstruction, face), needle: (words[0] as string).trim() });
  }
  return findings;
}

const IF_MEANT = 'If that is meant, give its box or its record `allow: hidden-text`.';

function faultOf(words: string, obstruction: Obstruction, { outline }: Face): Fault {
  const hidden = (cause: string, remedy: string) =>
    new Fault('hidden-text', `${words} ${cause}`, `${remedy} ${IF_MEANT}`);
  switch (obstruction.kind) {
    case 'cut':
      return outline?.length ? outsideCut(words) : hidden('runs past the cut', 'Move it inwards, or make it smaller.');
    case 'clip':
      return hidden(
        'is clipped by the edge of what holds it',
        'Move it inwards, or take `overflow: hidden` off the box round it.',
      );
    case 'ground':
      return hidden('is the same colour as its ground', 'Change its `color`, or the background under it.');
    case 'outline':
      return hidden(
        'is filled in by its outline',
        'Make its `text-stroke` thinner, or give that a colour unlike the letters.',
      );
    case 'contrast':
      return new Fault(
        'low-contrast',
        `${words} is hard to read against its ground`,
        'Make one of the two darker, or the other lighter.',
      );
    case 'cover':
      return hidden(
        `is hidden by ${describe(obstruction.by.mark)}`,
        'Move one of the two, or give it a box that stops short of the other.',
      );
  }
}

function describe(mark: Mark): string {
  if (mark.kind === 'text') return `the text ${quote(mark.source.whole ?? textOfRun(mark))}`;
  const origin = mark.kind === 'image' ? undefined : mark.blame?.origin;
  const noun =
    mark.kind === 'shape' ? 'a box' : mark.kind === 'group' && mark.role === 'icon' ? 'an icon' : 'a picture';
  return origin ? `${noun} (${describeOrigin(origin)})` : noun;
}
