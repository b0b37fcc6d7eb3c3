import { withSmartQuotes } from '../../engine/text/quotes.ts';
import { type Phrase, Resolver } from '../../engine/text/resolve.ts';
import type { Book } from '../../layout/rulebook/book.ts';
import { filledLines } from '../../layout/rulebook/filled-lines.ts';
import { breakProse, proseOf } from '../../layout/rulebook/prose.ts';
import { readableOnWhite } from '../../model/color.ts';
import type { Mark } from '../../model/face/face.ts';
import { slug } from '../../model/names.ts';
import { BUNDLED_PREFIX } from '../../model/project/assets.ts';
import type { Prose, Run } from '../../model/project/rulebook.ts';
import { apartFrom } from './colors.ts';
import { type Html, html } from './html.ts';
import type { SitePictures } from './pictures.ts';

const ICON_DPI = 600;
const ICON_LINE = 1.2;
const WIDEST_ICON = 1000;

/** The id of a heading. The page's own ids have no colon. */
export const idOfHeading = (anchor: string) => `at:${slug(anchor)}`;

/** Prose as it prints, with its values, keywords and icons, but as text that a browser wraps. */
export class WebProse {
  constructor(
    readonly book: Book,
    readonly pictures: SitePictures,
  ) {}

  html(prose: Prose): Html {
    const lines = this.#phrases(prose).map(
      (phrases, index) =>
        html`${index > 0 && html`<br>`}${prose.lines[index]?.marker?.concat(' ')}${phrases.map((one) => this.#phrase(one, prose))}`,
    );
    return html`${lines}`;
  }

  text(prose: Prose): string {
    return this.#phrases(prose)
      .map((phrases) => phrases.map((one: Run) => (one.isPageOf ? '' : one.text)).join(''))
      .join(' ');
  }

  /** Its faults were reported when it was set for paper. */
  #phrases(prose: Prose): Phrase[][] {
    const { context, body } = this.book;
    const { smartQuotes, lang } = context.lexicon;
    const resolver = new Resolver(body, context, prose.keywords ?? 'reminded', () => {});
    const filled = filledLines(prose, context, (run) => ({ ...run, isLiteral: true }), resolver.complain);
    const lines = filled.map(({ spans }) => resolver.resolve(spans));
    return smartQuotes ? withSmartQuotes(lines, lang) : lines;
  }

  #phrase(phrase: Phrase & Run, prose: Prose): Html {
    const { text, art, isPageOf, style = this.book.body } = phrase;
    if (art) return this.#icon(phrase, prose);
    if (isPageOf) return this.#link(text);
    let words = html`${text}`;
    if (phrase.italic !== (style.fontStyle === 'italic')) words = html`<em>${words}</em>`;
    if (phrase.bold || style.fontWeight === 'bold') words = html`<strong>${words}</strong>`;
    const look = [
      style.color !== this.book.body.color && `color:${apartFrom(this.book.tint, readableOnWhite(style.color))}`,
      style.textTransform !== 'none' && `text-transform:${style.textTransform}`,
      style.textDecoration !== 'none' && `text-decoration:${style.textDecoration}`,
    ].filter(Boolean);
    return look.length > 0 ? html`<span style="${look.join(';')}">${words}</span>` : words;
  }

  /** Where paper gives a heading's page. */
  #link(target: string): Html {
    const heading = this.book.headings.find(({ anchor }) => anchor === slug(target));
    const name = heading ? this.text(heading.prose) : this.book.context.game.title;
    return html`\u00a0<a class="see" href="#${idOfHeading(target)}" title="${name}" aria-label="${name}">→</a>`;
  }

  /** It is set as on paper, with its label, and pictured. */
  #icon({ text, label }: Phrase, { locate }: Prose): Html {
    const token = label === undefined || label === text ? text : `${text} ${label}`;
    const style = { ...this.book.body, lineHeight: ICON_LINE, textAlign: 'left' as const };
    const line = breakProse(proseOf({ value: `{${token}}`, origin: locate() }), style, WIDEST_ICON, this.book);
    const marks: Mark[] = [];
    line.draw(0, 0, marks);
    const { link, width, height } = this.pictures.ofMarks(
      { width: line.usedWidth, height: line.height },
      marks,
      ICON_DPI,
    );
    return html`<img class="sign" src="${link}" width="${width}" height="${height}" alt="${token.replace(BUNDLED_PREFIX, '')}">`;
  }
}
