import type { FilePlace } from '../protocol.ts';
import { element } from './dom.ts';
import { EDITORS } from './editors.ts';
import { state } from './state.ts';

export function editorLink(place: FilePlace, length: 'short' | 'full' = 'full'): HTMLAnchorElement {
  const file = length === 'short' ? place.file.split('/').at(-1) : place.file;
  const href = EDITORS.get(state.editor)?.(place);
  return element('a', { className: 'place', href, title: `Open in ${state.editor}` }, `${file}:${place.line}`);
}
