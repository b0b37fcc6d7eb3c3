import { scaleOf } from '../../engine/art/art.ts';
import type { TextStyle } from '../../engine/box.ts';
import { restyled } from '../../engine/text/resolve.ts';
import { translation } from '../../geometry/shapes.ts';
import { channels } from '../../model/color.ts';
import { type Origin, within } from '../../model/diagnostics/origin.ts';
import type { Face } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { MM } from '../../model/length.ts';
import { copiesOf } from '../../model/project/component.ts';
import { boxedComponents } from '../../model/project/project.ts';
import type { Prose } from '../../model/project/rulebook.ts';
import { headword } from '../../model/project/vocabulary.ts';
import { type Book, filled, fromStart, heightOf, keepTogether, type Measure, type Slice, spaced } from './book.ts';
import { breakProse, pageOf, plainProse, proseOf, proseSlices } from './prose.ts';
import { drawSpecimen, sideOf } from './specimen.ts';

const THUMBNAIL = { width: 11 * MM, height: 8.5 * MM };
/** Grounds that differ by less than this in every channel, of 255, look alike in a thumbnail. */
const LIKE_COLOR = 40;
const PADDING = 0.9 * MM;

/** What is in the box, each with a small picture and its count; then what players bring. */
export function contentsSlices(measure: Measure, book: Book): Slice[] {
  const { game, view } = book.context;
  const samples = boxedComponents(game).flatMap((component) => {
    const items = book.items.filter((item) => item.component === component);
    // The first by id, so that reordering a file does not change the page.
    return items.length === 0 ? [] : items.reduce((first, other) => (other.id < first.id ? other : first));
  });
  const rows = samples.map((sample) => {
    const { component } = sample;
    const title = plainProse(component.title, within(component.origin, 'title'));
    return listingRow(title, copiesOf(component), measure, book, thumbnailOf(sample, samples));
  });
  const supplies = view.supplies.map(({ name, amount, origin }) =>
    listingRow(plainProse(name, origin), amount, measure, book),
  );
  if (supplies.length === 0) return unbroken(rows, book);
  const heading = proseSlices(proseOf({ value: `**${view.phrases.supplies}**`, origin: game.origin }), measure, book);
  return [...unbroken(rows, book), ...spaced(keepTogether([...heading, ...supplies]), measure.style.fontSize * 0.8)];
}

/** A deck's own back; with a front beside it, where another back has its colour. A title is too small to tell them apart. */
function thumbnailOf(item: Item, samples: readonly Item[]): Face[] {
  const { back, keepBack, component } = item;
  if (!back || keepBack || component.pile) return [sideOf(item, 'front')];
  const isAlike = ({ ground }: Face) =>
    channels(ground).every((value, index) => Math.abs(value - (channels(back.ground)[index] as number)) < LIKE_COLOR);
  const hasTwin = samples.some((other) => other !== item && other.back && !other.keepBack && isAlike(other.back));
  return hasTwin ? [sideOf(item, 'back'), sideOf(item, 'front')] : [sideOf(item, 'back')];
}

/** The main headings, with their pages. */
export function tocSlices(measure: Measure, book: Book): Slice[] {
  const rows = book.headings
    .filter(({ level }) => level <= 2)
    .map(({ level, prose, anchor }) => {
      const style: TextStyle = { ...measure.style, fontWeight: level === 1 ? 'bold' : 'normal' };
      return listingRow(prose, pageOf(anchor, book), { ...measure, style }, book);
    });
  return unbroken(rows, book);
}

/** The keywords in the order of the alphabet, each with its text. */
export function glossarySlices(at: Origin, measure: Measure, book: Book): Slice[] {
  const { game, lexicon, problems } = book.context;
  if (game.keywords.size === 0)
    problems.add(
      'bad-rulebook',
      at,
      'the game has no keywords for a glossary',
      'List them under `keywords` in the game.',
    );
  const { compare } = new Intl.Collator(game.lang ?? 'en');
  const em = measure.style.fontSize;
  return [...game.keywords.values()]
    .sort((a, b) => compare(a.name, b.name))
    .flatMap((keyword) => {
      const { text, origin } = keyword;
      const style = restyled({ ...measure.style, fontWeight: 'bold' }, lexicon.keywordStyles.get(keyword) ?? {});
      const term = proseSlices(plainProse(headword(keyword), origin), { ...measure, style }, book);
      const indented = {
        ...measure,
        left: fromStart(measure, em, measure.width - em, book),
        width: measure.width - em,
      };
      const meaning = text ? proseSlices({ ...proseOf(text), keywords: keyword }, indented, book) : [];
      keepTogether([...term, ...meaning.slice(0, 1)]);
      return spaced([...term, ...meaning], em * 0.4);
    });
}

function unbroken(rows: Slice[], { area }: Book): Slice[] {
  keepTogether(heightOf(rows) < area.height / 3 ? rows : rows.slice(0, 2));
  return rows;
}

function listingRow(
  name: Prose,
  figure: unknown,
  { left, width, style }: Measure,
  book: Book,
  faces: Face[] = [],
): Slice {
  const indent = faces[0] ? THUMBNAIL.width + 3 * MM : 0;
  const bold: TextStyle = {
    ...style,
    fontWeight: 'bold',
    color: book.ink,
    textAlign: book.isMirrored ? 'left' : 'right',
  };
  const number = breakProse(plainProse(String(figure), name.locate()), bold, width * 0.45, book);
  const words = breakProse(name, style, width - indent - number.usedWidth - 3 * MM, book);
  const height = Math.max(faces[0] ? THUMBNAIL.height + PADDING : 0, words.height, number.height) + PADDING;
  const at = (inset: number, extent: number) => fromStart({ left, width }, inset, extent, book);
  const draw: Slice['draw'] = (x, y, marks) => {
    for (const [index, face] of faces.entries()) {
      // Two overlap, one at each side.
      const [room, share] =
        faces.length > 1 ? [{ ...THUMBNAIL, width: THUMBNAIL.width * 0.7 }, index] : [THUMBNAIL, 0.5];
      const scale = Math.min(1, scaleOf(face, room, 'contain'));
      const across = x + at(0, THUMBNAIL.width) + (THUMBNAIL.width - face.width * scale) * share;
      marks.push(drawSpecimen(face, translation(across, y + (height - face.height * scale) / 2, scale)));
    }
    words.draw(x + at(indent, words.width), y + (height - words.height) / 2, marks);
    number.draw(x + at(width - number.width, number.width), y + (height - number.height) / 2, marks);
    marks.push(filled({ x: x + left, y: y + height - 0.2, width, height: 0.4 }, book.rule, 'solid'));
  };
  return { height, space: 0, draw };
}
