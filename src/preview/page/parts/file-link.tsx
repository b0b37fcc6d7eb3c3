import type { FilePlace } from '../../protocol.ts';
import { textEditor } from '../state/preferences.ts';
import { EDITORS } from './text-editors.ts';

export const addressOfFile = (place: FilePlace) => EDITORS.get(textEditor.value)?.(place) ?? '';

/** Opens a file at a line, in the user's text editor. */
export function FileLink({ place, isShort, tabIndex }: { place: FilePlace; isShort?: boolean; tabIndex?: number }) {
  return (
    <a class="place" href={addressOfFile(place)} title={`Open in ${textEditor.value}`} tabIndex={tabIndex}>
      {isShort ? place.file.split('/').at(-1) : place.file}:{place.line}
    </a>
  );
}
