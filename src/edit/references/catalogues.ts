import { unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { Catalogue, cataloguePath } from '../../translate/catalogue.ts';
import { readPo } from '../../translate/read-po.ts';
import type { Drafts } from '../drafts.ts';
import { replaceText } from '../text.ts';
import type { NamesRecord, Renaming } from './renaming.ts';

/**
 * Keeps each translation with its text: the references in both follow a rename, and so do the places.
 * The name itself is a new text, which `translate` asks about. A catalogue that would not then be sound is left alone.
 */
export function keepInCatalogues(drafts: Drafts, game: string, renaming: Renaming, names: NamesRecord): void {
  for (const { name } of drafts.files.list(`data/translations/${game}`).filter(({ name }) => name.endsWith('.po'))) {
    const file = cataloguePath(game, name.slice(0, -'.po'.length));
    const old = unlessFaulty(() => drafts.text(file));
    if (!old?.includes(`${renaming.component}/`)) continue;
    const text = old
      .replace(/^(msgctxt +"|#\. )([^"\n]+)/gm, (_, start: string, place: string) => start + renaming.inPlace(place))
      .replace(/^(?:msgid|msgstr|").*/gm, (line) => (line.includes('{') ? renaming.inText(line, names) : line));
    if (text !== old && unlessFaulty(() => new Catalogue(file, text, readPo(text)))) replaceText(drafts, file, text);
  }
}
