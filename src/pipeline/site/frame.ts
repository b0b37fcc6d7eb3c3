// What every page of a site has: the game's name, its links, and its credits.
import { drawArt } from '../../engine/art/art.ts';
import { rectOf } from '../../geometry/shapes.ts';
import { creditsOwed } from '../../layout/pages/credits.ts';
import { proseOf } from '../../layout/rulebook/prose.ts';
import { contrasting } from '../../model/color.ts';
import { MM } from '../../model/length.ts';
import type { Game } from '../../model/project/project.ts';
import { apartFrom } from './colors.ts';
import { type Html, html } from './html.ts';
import type { WebProse } from './prose.ts';

export const GALLERY_FILE = 'index.html';
export const RULEBOOK_FILE = 'rulebook.html';

/** The browser itself keeps the site from asking any other host. Some do not count a file on a disk as `self`. */
const POLICY = "default-src 'self' file:; style-src 'self' file: 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const EMBLEM = { width: 36 * MM, height: 36 * MM };

export interface SiteLinks {
  hasRulebook: boolean;
  pdfs: { name: string; label: string; bytes: number }[];
}

export function framed(file: string, content: Html, { hasRulebook, pdfs }: SiteLinks, prose: WebProse): Html {
  const { context, isMirrored, accent, ink, tint } = prose.book;
  const { game, view } = context;
  const { site, cover, rulebook } = view.phrases;
  const isHome = file === GALLERY_FILE;
  const lang = game.lang ?? 'en';
  const onBanner = contrasting(accent);
  const banner = apartFrom(onBanner, accent);
  const blurb = (key: keyof Game['blurbs']) => {
    const typed = game.blurbs[key];
    return typed && proseOf(typed);
  };
  const paragraph = (key: keyof Game['blurbs']) => {
    const words = blurb(key);
    return words && html`<p class="${key}">${prose.html({ ...words, keywords: 'plain' })}</p>`;
  };
  const art = context.art.ofGame(game.icon);
  const emblem = (color: string) =>
    art && prose.pictures.ofMarks(EMBLEM, [drawArt(art, rectOf(EMBLEM), color, 'icon')]).link;
  const { players, blurbs } = game;
  const facts = [
    players?.max === 1 ? cover.onePlayer : players && cover.players([...new Set([players.min, players.max])].join('–')),
    blurbs.version && cover.version(blurbs.version.value),
  ].filter(Boolean);
  const megabytes = new Intl.NumberFormat(lang, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });
  const tab = (to: string, name: string) =>
    html`<a href="${to}"${to === file && html` aria-current="page"`}>${name}</a>`;
  const downloads = pdfs.map(
    ({ name, label, bytes }) =>
      html`<a class="download" href="${encodeURIComponent(name)}" download>${label} <small>${megabytes.format(Math.max(0.1, bytes / 1e6))}</small></a>`,
  );
  const description = blurb('description');
  const [about, ...terms] = (['description', 'credit', 'license'] as const).map(paragraph);
  const credits = [...terms, ...creditsOwed(context).map((words) => html`<p><bdi>${words}</bdi></p>`)].filter(Boolean);
  return html`<!doctype html>
<html lang="${lang}" dir="${isMirrored ? 'rtl' : 'ltr'}" style="--game:${banner};--on-game:${onBanner};--game-ink:${apartFrom(tint, ink)};--game-tint:${tint}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="${banner}">
<title>${isHome ? game.title : `${rulebook.title} · ${game.title}`}</title>
${description && html`<meta name="description" content="${prose.text({ ...description, keywords: 'plain' })}">`}
${art && html`<link rel="icon" href="${emblem(accent)}">`}
<link rel="stylesheet" href="site.css">
${isHome && html`<script src="site.js"></script>`}
</head>
<body>
<header class="${isHome ? 'banner' : 'banner slim'}">
<div class="words">
${isHome ? html`${facts.length > 0 && html`<p class="game-facts"><bdi>${facts.join(' · ')}</bdi></p>`}<h1>${game.title}</h1>${about}` : html`<p class="game-name">${game.title}</p>`}
<nav aria-label="${game.title}">${hasRulebook && [tab(GALLERY_FILE, site.gallery), tab(RULEBOOK_FILE, rulebook.title)]}${downloads}</nav>
</div>
${isHome && art && html`<img class="emblem" src="${emblem(onBanner)}" alt="">`}
</header>
<main>${content}</main>
${credits.length > 0 && html`<footer><h2>${cover.credits}</h2>${credits}</footer>`}
</body>
</html>
`;
}
