import type { Source } from '../diagnostics/origin.ts';
import { type Fields, printed } from '../value.ts';

/** What a field of this kind is called, in the languages that sheets are most often kept in. */
const anyOf = (...names: string[]) => new RegExp(`^(${names.join('|').replaceAll(' ', '[-_ ]?')})$`, 'i');

/** Fields that hold what a card is called. */
export const NAME = anyOf(
  'card|(card )?(name|title)|karten name|bezeichnung|titel|nom( de( la)? carte)?|titre|nombre|nome|t[ií]tulo|titolo|naam',
  'nazwa( karty)?|tytuł|název|namn|navn|nimi|név|isim|название|имя|назва|名前|名称|名稱|カード名|이름',
);

/** A field called just `card` may point at one, or hold all of its text. */
export const mayName = (field: string) => NAME.test(field) && field.toLowerCase() !== 'card';

/** The field that names a record: `name`, `title`, or else one such as `card-name` that holds text. */
export function nameFieldOf(fields: Fields): string | undefined {
  if (fields.name !== undefined) return 'name';
  if (fields.title !== undefined) return 'title';
  return Object.keys(fields).find((field) => typeof fields[field] === 'string' && mayName(field));
}

/** Empty where it has none. */
export const nameIn = (fields: Fields) => printed(fields[nameFieldOf(fields) ?? 'name']);

/** Fields that hold rules text. */
export const PASSAGE = anyOf(
  'text|description|effect|rules?|ability|body|question|prompt|(rules?|card|effect|ability|body) text',
  'texte|texto|testo|tekst|karten text|beschreibung|descripci[oó]n|descrição|descrizione|beschrijving|opis|popis',
  'effe[kt]t?|efecto|efeito|effetto|efekt|текст|описание|эффект|効果|説明|效果|描述|효과|설명',
);

export const FLAVOR = anyOf('(flavou?r|fluff)( text)?|quote|citation|zitat|cytat');

/** Fields that say what sort of card it is. */
export const KIND = anyOf(
  '(card )?type|kind|category|class|faction|seat|subtype|typ( karty)?|karten typ|tipo|cat[eé]gorie|kategori[ea]|categor[ií]a|тип',
);

export const COST = anyOf('cost|co[uû]t|kosten|cost[eo]|custo|koszt|стоимость|コスト');

export const SENTENCE = /\S \S.*[.?!…]["”»]?$|\S。[」』”）]?$/;

/** Whether a value reads as a sentence rather than a label. Japanese and Chinese have no spaces to count. */
export function isProse(value: unknown): value is string {
  return typeof value === 'string' && (value.split(' ', 5).length > 4 || value.includes('。'));
}

/** What other tools call `count`. */
export const COUNT_SYNONYM = /^(qty\.?|quantity|copies)$/;

/** A web address is text, even where it ends as a picture's name does. */
export function isAddress(value: unknown): boolean {
  return typeof value === 'string' && /\b(https?|ftp):\/\/|^www\.\S+\//i.test(value);
}

/** A field's name as it was typed in this file. */
export function typedName(source: Source, field: string): string {
  return source.table?.labels.get(field) ?? field;
}
