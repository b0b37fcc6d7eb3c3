import type { FilePlace } from '../../protocol.ts';

const encoded = ({ path }: FilePlace) =>
  encodeURIComponent(path.replaceAll('\\', '/')).replace(/%2F|%3A/g, decodeURIComponent);
/** A Windows path starts with its drive. */
const rooted = (place: FilePlace) => encoded(place).replace(/^\/?/, '/');

const byPath = (scheme: string) => (place: FilePlace) =>
  `${scheme}://file${rooted(place)}:${place.line}:${place.column}`;
const byQuery =
  (start: string, path = encoded) =>
  (place: FilePlace) =>
    `${start}${path(place)}&line=${place.line}&column=${place.column}`;

export const USUAL_EDITOR = 'VS Code';

/** Each editor's own kind of link. The browser hands it over, so the server never starts a program. */
export const EDITORS = new Map([
  [USUAL_EDITOR, byPath('vscode')],
  ['VSCodium', byPath('vscodium')],
  ['Cursor', byPath('cursor')],
  ['Zed', byPath('zed')],
  ['IntelliJ IDEA', byQuery('idea://open?file=')],
  ['WebStorm', byQuery('webstorm://open?file=')],
  ['TextMate', byQuery('txmt://open?url=file://', rooted)],
]);
