import type { FieldChange } from '../../history/compare-values.ts';
import { plural } from '../../model/diagnostics/message.ts';
import type { Face } from '../../model/face/face.ts';
import { formatMm } from '../../model/length.ts';
import { abridged, markWords } from '../../support/marked-text.ts';
import type { ProjectOptions } from '../kit.ts';
import type { FacePair } from './explain.ts';
import { drawReview, facesOf, MOST_PICTURES, type ReviewPictures } from './pictures.ts';
import { boxLists, type Difference, errorNote, type GameReview, type Review, textsOf, visible } from './review.ts';
import { REVIEW_STYLE } from './style.ts';

/** On the screen, in pixels: a card is a little over its true size, and a small token is enlarged to be seen. */
const SCALE = 1.35;
const LONGER_SIDE = { least: 130, most: 700 };
/** Past this width, a pair of pictures takes a row to itself. */
const WIDE = 280;
/** A longer list is folded away. */
const MOST_OPEN = 25;
/** Of those that follow from one cause, this many are in sight. */
const EXAMPLES = 2;
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

const text = (typed: string) => visible(typed).replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const note = (words: string) => `<p class="note">${words}</p>`;

/** One page that needs nothing else: no script, and no file or address outside it. */
export async function reviewHtml(review: Review, options: ProjectOptions): Promise<string> {
  const { ref, errors, games } = review;
  const pictures = await drawReview(review, options);
  const { size } = pictures.undrawn;
  const leftOut = `A page holds at most ${MOST_PICTURES} pictures, so those of ${plural(size, 'change')} are left out. Name a game or a deck to see them.`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Changes since ${text(ref)}</title>
<style>${REVIEW_STYLE}</style>
</head>
<body>
<h1>Changes since <code>${text(ref)}</code></h1>
${errors > 0 ? note(errorNote(errors)) : games.length === 0 ? '<p>Nothing has changed.</p>' : ''}
${size > 0 ? note(leftOut) : ''}
${games.map((game) => gameSection(game, pictures)).join('\n')}
</body>
</html>
`;
}

function gameSection(game: GameReview, pictures: ReviewPictures): string {
  const lists = boxLists(game).map(({ heading, total, rows }) => {
    const items = rows.map(({ count, name }) => `<li><b>${count}</b><bdi>${text(name)}</bdi></li>`);
    return `<details${rows.length <= MOST_OPEN ? ' open' : ''}><summary>${heading}: <b>${total}</b></summary><ul>${items.join('')}</ul></details>`;
  });
  const { edits, effects } = game;
  const followers = effects.flatMap(({ differences }) => differences).length;
  return `<section>
<h2><bdi>${text(game.title)}</bdi></h2>
${game.isPastWithheld ? note('The earlier pictures are left out, as they may show a field that is hidden now.') : ''}
${edits.length > 0 ? `<h3>${plural(edits.length, 'edit')}</h3><div class="edits">${grids(edits, pictures)}</div>` : ''}
${followers > 0 ? `<h3>What follows: ${plural(followers, 'change')}</h3>` : ''}
${effects.map((effect) => effectGroup(effect, pictures)).join('\n')}
<h3>For the box</h3>
<div class="box">${lists.join('')}</div>
</section>`;
}

function effectGroup({ cause, differences }: GameReview['effects'][number], pictures: ReviewPictures): string {
  const rest = differences.slice(EXAMPLES);
  return `<div class="effect">
<p class="cause">From <b><bdi>${text(cause)}</bdi></b>: ${plural(differences.length, 'change')}</p>
${grids(differences.slice(0, EXAMPLES), pictures)}
${rest.length > 0 ? `<details><summary>${rest.length} more</summary>${grids(rest, pictures)}</details>` : ''}
</div>`;
}

/** Those without pictures take a line each, and come first. */
function grids(differences: readonly Difference[], pictures: ReviewPictures): string {
  const isDrawn = ({ faces }: Difference) =>
    faces.some(({ before, after }) => pictures.addresses.has((after ?? before) as Face));
  const grid = (kind: string, some: Difference[]) =>
    some.length === 0 ? '' : `<div class="${kind}">\n${some.map((one) => article(one, pictures)).join('\n')}</div>`;
  return (
    grid(
      'listed',
      differences.filter((one) => !isDrawn(one)),
    ) + grid('drawn', differences.filter(isDrawn))
  );
}

/** Both faces of a pair are drawn to one scale, so that a resize shows. */
function widthOf({ width }: Face, pair: FacePair): number {
  const longer = Math.max(...facesOf(pair).flatMap((face) => [face.width, face.height]));
  return Math.round((width * Math.min(LONGER_SIDE.most, Math.max(LONGER_SIDE.least, longer * SCALE))) / longer);
}

const sizeOf = ({ width, height }: Face) => `${formatMm(width)} × ${formatMm(height)}`;

function article(difference: Difference, pictures: ReviewPictures): string {
  const { status, name, fields, results, faces } = difference;
  const rows = [
    ...fields.map((field) => fieldRow(field, 'typed')),
    ...results.map((field) => fieldRow(field, 'result')),
  ];
  const isWide = faces.some((pair) => facesOf(pair).some((face) => widthOf(face, pair) > WIDE));
  const sides = pictures.undrawn.has(difference) ? [] : faces.map((pair) => figures(pair, name, pictures));
  return `<article class="${status}${isWide ? ' wide' : ''}">
<h4><bdi>${text(name)}</bdi><span>${status}</span></h4>
${rows.length > 0 ? `<dl>${rows.join('')}</dl>` : ''}${sides.join('')}
</article>`;
}

function figures(pair: FacePair, name: string, { addresses, repeats }: ReviewPictures): string {
  const first = repeats.get(pair);
  if (first) return `<p>Its back changed like that of <bdi>${text(first)}</bdi>.</p>`;
  const isResized = new Set(facesOf(pair).map(sizeOf)).size > 1;
  const figure = (face: Face | undefined, when: string) => {
    if (!face) return '';
    const caption = pair.isBack ? `${when}, back` : when;
    const width = widthOf(face, pair);
    const size = `width="${width}" height="${Math.round((width * face.height) / face.width)}"`;
    return `<figure style="flex: 0 1 ${width}px"><figcaption>${caption}${isResized ? `<br>${sizeOf(face)}` : ''}</figcaption><img ${size} alt="${text(name)} (${caption})" src="${addresses.get(face)}"></figure>`;
  };
  return `<div class="pair">${figure(pair.before, 'Before')}${figure(pair.after, pair.before ? 'After' : 'Now')}</div>`;
}

function fieldRow(field: FieldChange, kind: 'typed' | 'result'): string {
  const words = abridged(markWords(...textsOf(field))).map(({ text: typed, side }) => {
    const tag = { before: 'del', after: 'ins', both: undefined }[side];
    // The spaces round a word are left unmarked, unless they are all that changed.
    return tag ? text(typed).replace(/\S(.*\S)?|^\s+$/s, `<${tag}>$&</${tag}>`) : text(typed);
  });
  return `<dt class="${kind}">${text(field.field)}</dt><dd class="${kind}" dir="auto">${words.join('')}</dd>`;
}
