import { hasChoices, search } from '../../../pipeline/inspect/query.ts';
import type { FieldMenu } from '../../../pipeline/inspect/search.ts';
import { byId, type SiteTile } from './tiles.ts';

/** Wires up the search and the menus. Gives a way to ask which tiles they have left. */
export function startFinding(tiles: SiteTile[]): () => SiteTile[] {
  const [form, query, part] = [byId('finding'), byId<HTMLInputElement>('search'), byId<HTMLSelectElement>('part')];
  const facets = byId('facets');
  const phrase = (name: string, ...values: unknown[]) =>
    (form.dataset[name] ?? '').replace(/%(\d)/g, (_, slot) => String(values[slot - 1]));
  let shown = tiles;

  const offerMenus = () => {
    const menus: FieldMenu[] = JSON.parse(part.selectedOptions[0]?.dataset.menus ?? '[]');
    facets.replaceChildren(
      ...menus.map(({ field, choices }) => {
        const menu = Object.assign(document.createElement('select'), { name: field, ariaLabel: field });
        menu.append(new Option(phrase('any', field), ''));
        for (const { value, label } of choices) menu.append(new Option(`${field}: ${label}`, value));
        return menu;
      }),
    );
  };

  const filter = () => {
    const menus = [...facets.querySelectorAll('select')];
    for (const menu of [part, ...menus]) menu.classList.toggle('chosen', menu.value !== '');
    const chosen = menus.flatMap(({ name, value }) => (value === '' ? [] : `${name}=${value}`));
    const { found, hint = '' } = search(
      tiles.filter((tile) => part.value === '' || tile.part === part.value),
      query.value,
    );
    shown = found.filter((tile) => hasChoices(tile, chosen));
    const wanted = new Set(shown);
    for (const tile of tiles) if (tile.element.hidden === wanted.has(tile)) tile.element.hidden = !wanted.has(tile);
    for (const section of document.querySelectorAll<HTMLElement>('[data-part]')) regroup(section);
    const count = shown.length === 0 ? phrase('none') : phrase('found', shown.length, tiles.length);
    byId('found').textContent = shown.length === tiles.length ? '' : count;
    byId('hint').textContent = hint;
  };

  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', ({ target }) => {
    if (target === part) offerMenus();
    filter();
    const top = (form.parentElement as HTMLElement).offsetTop;
    if (scrollY > top) scrollTo({ top });
  });
  offerMenus();
  // A browser may have filled the form in again, on the way back to this page.
  addEventListener('pageshow', () => {
    if (part.value !== '') offerMenus();
    if (part.value !== '' || query.value !== '') filter();
  });
  return () => shown;
}

/** Hides the runs of tiles that have nothing left. Those that have lost some share one grid, so as to leave no gaps. */
function regroup(section: HTMLElement): void {
  const runs = [...section.querySelectorAll('ul')];
  for (const run of runs) run.hidden = run.querySelector('.tile:not([hidden])') === null;
  section.hidden = runs.every(({ hidden }) => hidden);
  section.classList.toggle('thinned', runs.length > 1 && section.querySelector('.tile[hidden]') !== null);
}
