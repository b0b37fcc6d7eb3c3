import type { FilePlace } from '../protocol.ts';
import { element } from './dom.ts';
import { state } from './state.ts';

const byPath = (scheme: string) => (place: FilePlace) => {
  const path = place.path.replaceAll('\\', '/').replace(/^\/?/, '/');
  return `${scheme}://file${encodeURI(path).replace(/[#?]/g, encodeURIComponent)}:${place.line}:${place.column}`;
};

const byQuery = (start: string) => (place: FilePlace) =>
  `${start}${encodeURIComponent(place.path)}&line=${place.line}&column=${place.column}`;

/** Each editor's own kind of link. The browser hands it over, so the server never starts a program. */
export const EDITORS = new Map([
  ['VS Code', byPath('vscode')],
  ['VSCodium', byPath('vscodium')],
  ['Cursor', byPath('cursor')],
  ['Zed', byPath('zed')],
  ['IntelliJ IDEA', byQuery('idea://open?file=')],
  ['WebStorm', byQuery('webstorm://open?file=')],
  ['TextMate', byQuery('txmt://open?url=file://')],
]);

export function editorLink(place: FilePlace, length: 'short' | 'full' = 'full'): HTMLAnchorElement {
  const file = length === 'short' ? place.file.split('/').at(-1) : place.file;
  const href = (EDITORS.get(state.editor) ?? byPath('vscode'))(place);
  return element('a', { className: 'place', href, title: `Open in ${state.editor}` }, `${file}:${place.line}`);
}
