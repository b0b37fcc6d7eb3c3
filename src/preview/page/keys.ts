import type { ThingSource } from '../protocol.ts';
import { byId, element } from './dom.ts';
import { editorLink } from './editor.ts';
import type { Gallery } from './gallery.ts';
import { deal, drawOne } from './hand.ts';
import type { Inspector } from './inspector.ts';
import { worstOf } from './problems.ts';
import { ask, caughtUp, urlOf } from './server.ts';
import { change, showGame, state, toggle, VIEWS, type View, zoomTo } from './state.ts';

type Shortcut = [shown: string, does: string, keys: Record<string, () => unknown>];

function shortcuts(gallery: Gallery, inspector: Inspector): Shortcut[] {
  const move =
    (along: number, rows = 0) =>
    () =>
      state.inspected ? inspector.step(along || rows) : gallery.move(along, rows);
  const current = () => gallery.tiles.find(({ id }) => id === state.inspected) ?? gallery.current?.tile;
  const views = (Object.keys(VIEWS) as View[]).map((view, index) => [
    index + 1,
    () => change({ view, inspected: undefined }),
  ]);
  const edit = async () => {
    const tile = current();
    const place =
      tile && (worstOf(tile.problems) ?? (await ask<ThingSource>(urlOf('source', { thing: tile.thing.key }))).place);
    if (place) editorLink(place).click();
  };
  const search = () => {
    change({ view: 'box', inspected: undefined });
    byId('search').focus();
    byId<HTMLInputElement>('search').select();
  };
  const zoomBy = (steps: number) => () =>
    state.inspected ? inspector.zoom(steps) : zoomTo(steps && state.zoom + steps);
  return [
    [
      '← → ↑ ↓',
      'Move between pictures',
      { ArrowLeft: move(-1), ArrowRight: move(1), ArrowUp: move(0, -1), ArrowDown: move(0, 1) },
    ],
    ['Home End', 'First and last', { Home: move(-Infinity), End: move(Infinity) }],
    ['Enter', 'Look closely', {}],
    ['F', 'Flip this one', { f: () => toggle.side(current()?.id ?? '') }],
    ['Shift+F', 'Flip everything', { F: toggle.backs }],
    ['E', 'Open it in the editor', { e: edit }],
    ['/', 'Search', { '/': search }],
    ['P', 'Only those with problems', { p: toggle.problems }],
    ['B', 'Bleed', { b: toggle.bleed }],
    ['I', 'Low ink', { i: toggle.ink }],
    ['+ - 0', 'Zoom in, out and back', { '+': zoomBy(1), '=': zoomBy(1), '-': zoomBy(-1), 0: zoomBy(0) }],
    ['1 2 3 4', 'Box, sheets, hand, charts', Object.fromEntries(views)],
    ['[ ]', 'Previous and next game', { '[': () => stepGame(-1), ']': () => stepGame(1) }],
    ['H N', 'Deal a hand, draw the next', { h: deal, n: drawOne }],
    ['D', 'Download the PDF', { d: () => byId('download').click() }],
    ['?', 'These keys', { '?': () => byId<HTMLDialogElement>('help').showModal() }],
  ];
}

function stepGame(by: number): void {
  const games = state.overview?.games ?? [];
  showGame(games.at((games.findIndex(({ id }) => id === state.gameId) + by) % games.length)?.id);
}

export function startKeys(gallery: Gallery, inspector: Inspector): void {
  const all = shortcuts(gallery, inspector);
  const actions = new Map(all.flatMap(([, , keys]) => Object.entries(keys)));
  const help = byId<HTMLDialogElement>('help');
  for (const [shown, does] of all) {
    const keys = shown.split(' ').map((key) => element('kbd', {}, key));
    byId('keys').append(element('dt', {}, ...keys), element('dd', {}, does));
  }
  byId('help-button').onclick = () => help.showModal();
  byId('skip').onclick = () => gallery.focus();
  // A click that lands on the dialog itself, and on nothing in it, is on its backdrop.
  for (const dialog of document.querySelectorAll('dialog'))
    dialog.onclick = ({ target }) => target === dialog && dialog.close();

  addEventListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const isCommand = (ctrlKey || metaKey || altKey) && !event.getModifierState('AltGraph');
    if (isCommand || event.isComposing || help.open) return;
    const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    const leavesSearch = target === byId('search') && (key === 'Enter' || key === 'ArrowDown');
    const scrollsCharts = state.view === 'charts' && key.length > 1;
    const action = leavesSearch
      ? () => caughtUp().then(() => gallery.focus())
      : isField || scrollsCharts
        ? undefined
        : actions.get(key);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
