// The rulebook as text that a phone can wrap and a screen reader can read. Only its figures are pictures.

import { inset, translation } from '../../geometry/shapes.ts';
import { blockSlices } from '../../layout/rulebook/blocks.ts';
import { joined } from '../../layout/rulebook/book.ts';
import { dataTable } from '../../layout/rulebook/data-table.ts';
import { plainProse, proseOf } from '../../layout/rulebook/prose.ts';
import type { Mark } from '../../model/face/face.ts';
import { markBounds } from '../../model/face/mark-bounds.ts';
import { MM } from '../../model/length.ts';
import { copiesOf } from '../../model/project/component.ts';
import { boxedComponents } from '../../model/project/project.ts';
import type { Block, Figure, Heading, Table } from '../../model/project/rulebook.ts';
import { headword } from '../../model/project/vocabulary.ts';
import { spokenWords } from './face-words.ts';
import { type Html, html } from './html.ts';
import { idOfHeading, type WebProse } from './prose.ts';

const FIGURE_WIDTH = 150 * MM;
/** On the screen, for each point of a figure. */
const FIGURE_PIXELS = 1.8;
const LONGEST_ALT = 400;

export function rulebookHtml(all: readonly Block[], prose: WebProse): Html {
  const { game, view } = prose.book.context;
  const own = all[0]?.kind === 'heading' && all[0].level === 1 ? all[0] : undefined;
  const blocks = own ? all.slice(1) : all;
  prose.book.headings = blocks.filter((block) => block.kind === 'heading');
  const writer = new RulebookWriter(prose);
  return html`<div class="book">
${prose.book.headings.length > 1 && html`<nav aria-label="${view.phrases.cover.contents}">${writer.toc()}</nav>`}
<article>
<h1 id="${idOfHeading(own?.anchor ?? '')}">${own ? prose.html(own.prose) : game.title}</h1>
${writer.blocks(blocks)}</article>
</div>`;
}

class RulebookWriter {
  /** The typed levels of the headings that the text is under. A page's own run from 2, and skip none. */
  #levels: number[] = [];

  constructor(readonly prose: WebProse) {}

  blocks(blocks: readonly Block[]): Html {
    return html`${blocks.map((block) => html`${this.#block(block)}\n`)}`;
  }

  toc(): Html {
    const { headings } = this.prose.book;
    const deepest = Math.max(2, Math.min(...headings.map(({ level }) => level)));
    const links = headings
      .filter(({ level }) => level <= deepest)
      .map(({ anchor, prose }) => html`<li><a href="#${idOfHeading(anchor)}">${this.prose.text(prose)}</a></li>`);
    return html`<ol>${links}</ol>`;
  }

  #block(block: Block): Html | undefined {
    const { prose } = this;
    switch (block.kind) {
      case 'heading':
        return this.#heading(block);
      case 'paragraph':
        return html`<p>${prose.html(block.prose)}</p>`;
      case 'literal':
        return html`<blockquote class="literal">${prose.html(block.prose)}</blockquote>`;
      case 'quote':
        return html`<blockquote>${this.blocks(block.blocks)}</blockquote>`;
      case 'list': {
        const items = block.items.map((item) => html`<li>${this.blocks(item)}</li>`);
        return block.start === undefined ? html`<ul>${items}</ul>` : html`<ol start="${block.start}">${items}</ol>`;
      }
      case 'table':
        return this.#table(block);
      case 'data-table': {
        const table = block.query && dataTable(block.query, prose.book.context);
        return table && this.#table(table);
      }
      case 'figure':
        return block.figure && this.#figure(block.figure);
      case 'contents':
        return this.#contents();
      case 'glossary':
        return this.#glossary();
      case 'rule':
        return html`<hr>`;
      // The page has a list of its headings already.
      case 'toc':
      case 'page-break':
        return undefined;
    }
  }

  #heading({ level, anchor, prose }: Heading): Html {
    this.#levels = [...this.#levels.filter((outer) => outer < level), level];
    const rank = Math.min(6, this.#levels.length + 1);
    return html`<h${rank} id="${idOfHeading(anchor)}">${this.prose.html(prose)}</h${rank}>`;
  }

  /** A wide one scrolls, so the keyboard must be able to reach it. */
  #table({ head, rows, aligns, caption }: Table): Html {
    const { prose } = this;
    const row = (cells: Table['rows'][number], isHead = false) =>
      html`<tr>${cells.map((cell, index) => {
        const tag = isHead && prose.text(cell).trim() !== '' ? 'th' : 'td';
        return html`<${tag} style="text-align:${aligns[index]}">${prose.html(cell)}</${tag}>`;
      })}</tr>\n`;
    return html`<div class="table" tabindex="0"><table>
${caption && html`<caption>${prose.html(caption)}</caption>`}${head && html`<thead>${row(head, true)}</thead>`}
<tbody>${rows.map((cells) => row(cells))}</tbody></table></div>`;
  }

  #figure(figure: Figure): Html | undefined {
    const { prose } = this;
    const { book } = prose;
    const width = Math.min(FIGURE_WIDTH, book.area.width);
    const measure = { left: 0, width, style: book.body, depth: 0, isNested: true };
    const marks: Mark[] = [];
    joined(blockSlices([{ kind: 'figure', figure: { ...figure, caption: undefined } }], measure, book)).draw(
      0,
      0,
      marks,
    );
    const bounds = markBounds({ kind: 'group', marks });
    if (!bounds) return undefined;
    // Without the room beside it, which a phone cannot spare.
    const { x, y, ...size } = inset(bounds, -1);
    const picture = prose.pictures.ofMarks(size, [{ kind: 'group', marks, transform: translation(-x, -y) }]);
    const words = spokenWords(marks, book.context.game.lang).replaceAll('\n', ' · ');
    const caption = figure.caption && proseOf(figure.caption);
    const alt = words.length > LONGEST_ALT ? `${words.slice(0, words.lastIndexOf(' ', LONGEST_ALT))} …` : words;
    return html`<figure><a href="${picture.link}"><img loading="lazy" src="${picture.link}" width="${Math.round(size.width * FIGURE_PIXELS)}" height="${Math.round(size.height * FIGURE_PIXELS)}" alt="${alt || book.context.view.phrases.site.picture}"></a>
${caption && html`<figcaption>${prose.html(caption)}</figcaption>`}</figure>`;
  }

  #contents(): Html {
    const { context, items } = this.prose.book;
    const { game, view } = context;
    const row = (name: string, amount: string | number) => html`<li><span>${name}</span> <b>${amount}</b></li>`;
    const boxed = boxedComponents(game).filter((component) => items.some((item) => item.component === component));
    const supplies = view.supplies.map(({ name, amount }) => row(name, amount));
    return html`<ul class="listing">${boxed.map((component) => row(component.title, copiesOf(component)))}</ul>
${supplies.length > 0 && html`<p><strong>${view.phrases.supplies}</strong></p><ul class="listing">${supplies}</ul>`}`;
  }

  #glossary(): Html {
    const { prose } = this;
    const { game } = prose.book.context;
    const { compare } = new Intl.Collator(game.lang ?? 'en');
    const entries = [...game.keywords.values()]
      .sort((a, b) => compare(a.name, b.name))
      .map((keyword) => {
        const meaning = keyword.text && prose.html({ ...proseOf(keyword.text), keywords: keyword });
        return html`<dt>${prose.html(plainProse(headword(keyword), keyword.origin))}</dt><dd>${meaning}</dd>`;
      });
    return html`<dl>${entries}</dl>`;
  }
}
