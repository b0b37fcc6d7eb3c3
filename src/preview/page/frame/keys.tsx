import { signal } from '@preact/signals';
import { Fragment } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ThingSource } from '../../protocol.ts';
import { comeNearer, inspected, pan, step } from '../close-look/inspected.ts';
import { deal } from '../gallery/hand.ts';
import { currentCell, focusTile, moveFocus } from '../gallery/scroller.ts';
import { findings } from '../gallery/sections.ts';
import { drawAndShow } from '../gallery/tools.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { addressOfFile } from '../parts/file-link.tsx';
import { editing, type Shortcut } from '../state/editing.ts';
import { toggleInk, worstOf } from '../state/game.ts';
import { flipAll, flipOne, go, place, showGame } from '../state/place.ts';
import { zoom, zoomTo } from '../state/preferences.ts';
import { ask, overview, urlOf } from '../state/server.ts';
import { LOOKING } from './views.tsx';

export const showsKeys = signal(false);

const move =
  (along: number, rows = 0) =>
  () =>
    inspected.value ? step(along || rows) : moveFocus(along, rows);
const panBy = (across: number, down: number) => () => pan(across, down);
const zoomBy = (steps: number) => () => (inspected.value ? comeNearer(steps) : zoomTo(steps && zoom.value + steps));
const current = () => inspected.value ?? currentCell.value?.tile;

async function openFile(): Promise<void> {
  const tile = current();
  const at =
    tile && (worstOf(tile.problems) ?? (await ask<ThingSource>(urlOf('source', { thing: tile.thing.key }))).place);
  if (at) Object.assign(document.createElement('a'), { href: addressOfFile(at) }).click();
}

function search(): void {
  go({ view: 'box', inspected: undefined });
  queueMicrotask(() => {
    const box = document.querySelector<HTMLInputElement>('#search');
    box?.focus();
    box?.select();
  });
}

function stepGame(by: number): void {
  const games = overview.value?.games ?? [];
  showGame(games.at((games.findIndex(({ id }) => id === place.value.gameId) + by) % games.length)?.id);
}

const SHORTCUTS: Shortcut[] = [
  [
    '← → ↑ ↓',
    'Move between pictures',
    { ArrowLeft: move(-1), ArrowRight: move(1), ArrowUp: move(0, -1), ArrowDown: move(0, 1) },
  ],
  ['Home End', 'First and last', { Home: move(-Infinity), End: move(Infinity) }],
  ['Enter', 'Look closely', {}],
  [
    'Shift+arrows',
    'Move about in the close look',
    {
      'Shift+ArrowLeft': panBy(-0.2, 0),
      'Shift+ArrowRight': panBy(0.2, 0),
      'Shift+ArrowUp': panBy(0, -0.2),
      'Shift+ArrowDown': panBy(0, 0.2),
    },
  ],
  ['F', 'Flip this one', { f: () => flipOne(current()?.id ?? '') }],
  ['Shift+F', 'Flip everything', { F: flipAll }],
  ['E', 'Open its file in your text editor', { e: openFile }],
  ['/', 'Search', { '/': search }],
  ['P', 'Only those with problems', { p: () => go({ onlyProblems: !place.value.onlyProblems }) }],
  ['B', 'Bleed', { b: () => go({ showsBleed: !place.value.showsBleed }) }],
  ['I', 'Low ink', { i: toggleInk }],
  ['+ - 0', 'Zoom in, out and back', { '+': zoomBy(1), '=': zoomBy(1), '-': zoomBy(-1), 0: zoomBy(0) }],
  [
    '1 2 3 4',
    'Box, sheets, hand, charts',
    Object.fromEntries(LOOKING.map(({ id }, index) => [index + 1, () => go({ view: id, inspected: undefined })])),
  ],
  ['[ ]', 'Previous and next game', { '[': () => stepGame(-1), ']': () => stepGame(1) }],
  ['H N', 'Deal a hand, draw the next', { h: () => deal(), n: drawAndShow }],
  ['D', 'Download the PDF', { d: () => document.getElementById('download')?.click() }],
  ['?', 'These keys', { '?': () => (showsKeys.value = true) }],
];

const shortcuts = () => [...SHORTCUTS, ...(editing.value?.shortcuts ?? [])];

function actionFor({ key, shiftKey, target }: KeyboardEvent): (() => unknown) | undefined {
  const element = target as Element;
  if (element.id === 'search' && (key === 'Enter' || key === 'ArrowDown'))
    return () => findings.settled.then(() => focusTile());
  // What takes typing keeps its keys, and so does whatever says that it has keys of its own.
  if (element.closest('input, select, textarea, [contenteditable], [data-own-keys], dialog:not(#inspector)'))
    return undefined;
  const isNamed = key.length > 1;
  if (inspected.value && !shiftKey && (key === 'PageDown' || key === 'PageUp'))
    return panBy(0, key === 'PageUp' ? -0.9 : 0.9);
  const movesPictures = inspected.value
    ? shiftKey || element.id !== 'inspector-faces'
    : document.getElementById('gallery') !== null;
  if (isNamed && !movesPictures) return undefined;
  const name = isNamed && shiftKey ? `Shift+${key}` : key;
  return shortcuts().find(([, , keys]) => Object.hasOwn(keys, name))?.[2][name];
}

function onKeyDown(event: KeyboardEvent): void {
  const isCommand = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  const action = isCommand || event.isComposing || event.defaultPrevented ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}

/** Listens for the keys, and lists them when asked. */
export function Keys() {
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  if (!showsKeys.value) return null;
  return (
    <Dialog title="Keys" onClose={() => (showsKeys.value = false)}>
      <dl id="keys">
        {shortcuts().map(([shown, does]) => (
          <Fragment key={shown}>
            <dt>
              {shown.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
