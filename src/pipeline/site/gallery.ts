// Every thing in the box, as plain pictures and links. The site's script adds the search and the close look.
import { byComponent, copiesOfItems, shareBack } from '../../export/exporter.ts';
import type { LayoutContext } from '../../layout/context.ts';
import type { Face } from '../../model/face/face.ts';
import { type Item, listedName } from '../../model/face/item.ts';
import { MM } from '../../model/length.ts';
import type { Component } from '../../model/project/component.ts';
import { groupBy } from '../../support/group-by.ts';
import { plain } from '../inspect/query.ts';
import { countedFields, menusAmong } from '../inspect/search.ts';
import type { Kit } from '../kit.ts';
import { spokenWords } from './face-words.ts';
import { type Html, html } from './html.ts';
import type { SitePictures } from './pictures.ts';
import { type PrintedFields, printedFieldsOf } from './printed-fields.ts';

const MOST_MENUS = 4;
const LONGEST_CAPTION = 60;
const CARD_CORNER = 3 * MM;
/** A column of the gallery, in pixels. What is wider than `halved` has a phone's whole width. */
const COLUMN = { perMm: 3, least: 104, halved: 290, most: 900 };
/** A browser lays out only the runs of this many tiles that are in sight. It divides by most numbers of columns. */
const RUN = 120;

interface SiteThing extends PrintedFields {
  item: Item;
}

interface SiteSection {
  component: Component;
  things: SiteThing[];
}

export async function galleryHtml(kit: Kit, context: LayoutContext, pictures: SitePictures): Promise<Html> {
  const sections: SiteSection[] = [];
  for (const [component, items] of byComponent(kit.items.filter(({ count }) => count > 0))) {
    const fieldsOf = await printedFieldsOf(items, context);
    sections.push({ component, things: items.map((item) => ({ item, ...fieldsOf(item) })) });
  }
  if (sections.length === 0) return html``;
  return html`${tools(sections, kit)}
<div id="gallery">${sections.map((section, index) => sectionHtml(section, index + 1, context, pictures))}</div>
${closeLook(kit)}`;
}

function tools(sections: SiteSection[], kit: Kit): Html {
  const { site } = kit.view.phrases;
  const counted = new Map(sections.map(({ component: { id } }) => [id, countedFields(kit, [id])]));
  const option = (value: string | number, title: string, among: SiteSection[]) => {
    const fields = new Set(among.flatMap(({ component }) => [...(counted.get(component.id) ?? [])]));
    const rows = among.flatMap(({ things }) => things.map(({ values }) => values));
    // In the order in which they print, so that no field that does not print has a say.
    const menus = menusAmong(new Set(rows.flatMap(Object.keys).filter((field) => fields.has(field))), rows);
    return html`<option value="${value}" data-menus="${JSON.stringify(menus.slice(0, MOST_MENUS))}">${title}</option>`;
  };
  return html`<form id="finding" role="search" data-any="${site.any('%1')}" data-found="${site.found('%1', '%2')}" data-none="${site.nothingFound}">
<div class="cluster">
<input id="search" type="search" dir="auto" placeholder="${site.search}" aria-label="${site.search}" autocomplete="off" autocapitalize="off" spellcheck="false">
<div class="menus"><select id="part" aria-label="${kit.view.phrases.cover.contents}"${sections.length === 1 && html` hidden`}>${option('', site.everything, sections)}${sections.map((one, index) => option(index + 1, one.component.title, [one]))}</select>
<span id="facets"></span></div>
</div>
<p role="status"><span id="found"></span> <span id="hint" lang="en" dir="ltr"></span></p>
</form>`;
}

function sectionHtml(
  { component, things }: SiteSection,
  number: number,
  context: LayoutContext,
  pictures: SitePictures,
): Html {
  const { site } = context.view.phrases;
  const items = things.map(({ item }) => item);
  const widest = items.reduce((most, item) => Math.max(most, facesOf(item)[0].width), 0);
  const column = Math.round(Math.min(COLUMN.most, Math.max(COLUMN.least, (widest / MM) * COLUMN.perMm)));
  const side = (face: Face, alt: string, kind: 'open' | 'reverse') => {
    const { link, width, height, isShaped } = pictures.of(face);
    const corner =
      component.kind === 'deck'
        ? [face.width, face.height].map((length) => `${percent(CARD_CORNER / length)}`).join('/')
        : '2px';
    return html`<a class="${kind}" href="${link}" style="--share:${percent(Math.max(0.4, face.width / widest))};--corner:${corner}"><img class="face${isShaped && ' shaped'}" loading="lazy" src="${link}" width="${width}" height="${height}" alt="${alt}"></a>`;
  };
  const wordsOf = (face: Face) => spokenWords(face.marks, context.game.lang);
  const reverse = (face: Face) => side(face, [site.back, wordsOf(face)].filter(Boolean).join('\n'), 'reverse');
  const [first] = items as [Item];
  const sharedBack = !first.keepBack && !first.panels && shareBack(items) ? first.back : undefined;

  // An icon that several cards share, such as a suit, says something. One card's own is only its art.
  const iconUses = groupBy(
    things.flatMap(({ icons }) => icons),
    (icon) => icon,
  );
  const tiles = things.map(({ item, values, icons }, index) => {
    const [front, ...others] = facesOf(item);
    const words = wordsOf(front);
    // A die goes by all its faces.
    const name = nameOf(
      item,
      values,
      others.length > 1 ? facesOf(item).map(wordsOf).join('\n').trim() : words,
      context,
    );
    const alt = altOf(
      name,
      words,
      icons.filter((icon) => (iconUses.get(icon)?.length ?? 0) > 1),
    );
    const rest = sharedBack
      ? []
      : others.map((face) => (others.length > 1 ? side(face, wordsOf(face) || name, 'reverse') : reverse(face)));
    return html`<li class="tile" id="t${number}-${index + 1}" data-fields="${JSON.stringify(values)}">${side(front, alt, 'open')}${rest}<p class="caption"><span class="name" dir="auto">${listedName(name, item)}</span>${item.count > 1 && html`<span class="copies" dir="ltr">×${item.count}</span>`}</p></li>\n`;
  });
  const runs = Array.from(
    { length: Math.ceil(tiles.length / RUN) },
    (_, run) => html`<ul>${tiles.slice(run * RUN, (run + 1) * RUN)}</ul>`,
  );
  return html`<section data-part="${number}" class="${column <= COLUMN.halved && 'halved'}" style="--column:${column}px">
<div class="heading">${sharedBack && reverse(sharedBack)}<h2>${component.title}</h2><span dir="ltr">×${copiesOfItems(items)}</span></div>
${runs}</section>\n`;
}

const percent = (share: number) => `${Number((Math.min(1, share) * 100).toFixed(1))}%`;

/** Its sides once it is made up. */
const facesOf = ({ front, back, panels }: Item) =>
  (panels?.length ? panels : back ? [front, back] : [front]) as [Face, ...Face[]];

/** Its name, its words, and those icons that its words do not name. */
function altOf(name: string, words: string, icons: string[]): string {
  const lines = words.split('\n').filter(Boolean);
  const said = plain(lines.join(' · '));
  const named = said.startsWith(plain(name)) ? lines : [name, ...lines.filter((line) => plain(line) !== plain(name))];
  return [...named, ...icons.filter((icon) => !said.includes(plain(icon)))].join('\n');
}

/** Its name where that prints, or else its first words. A picture with no words on it has only its name to describe it. */
function nameOf(
  { entry, component }: Item,
  values: PrintedFields['values'],
  words: string,
  { view }: LayoutContext,
): string {
  if (!entry) return component.title;
  const [name] = values.name ?? values.title ?? [];
  if (name !== undefined) return name.replace(/[*{}]/g, '');
  if (words !== '') return [...words.replaceAll('\n', ' · ')].slice(0, LONGEST_CAPTION).join('');
  return (view.text(entry, 'name') ?? view.text(entry, 'title')) && view.sourceName(entry)
    ? view.name(entry)
    : component.title;
}

function closeLook({ view }: Kit): Html {
  const { site } = view.phrases;
  const button = (id: string, name: string, path: string) =>
    html`<button type="button" id="${id}" class="icon quiet" aria-label="${name}" title="${name}"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg></button>`;
  return html`<dialog id="inspector" aria-labelledby="look-name">
<div class="look-bar"><div class="look-title" aria-live="polite"><h2 id="look-name" dir="auto"></h2><p id="look-place"></p></div>
${button('previous', site.previous, 'M15 5l-7 7 7 7')}${button('next', site.next, 'M9 5l7 7-7 7')}${button('close', site.close, 'M6 6l12 12M18 6L6 18')}</div>
<div id="inspector-faces"></div>
<div class="about" tabindex="0"><div class="facts"></div></div>
</dialog>`;
}
