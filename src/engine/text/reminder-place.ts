// Where a reminder goes: after its keyword's whole amount, and never between two full stops.

/** Text, or an icon. */
interface Part {
  text: string;
  art?: unknown;
}

const ICON = '\ufffc';
const SIGN = '[-+−–±×*/]';
const PICTURE = String.raw`[${ICON}\p{Extended_Pictographic}][\ufe0f\u200d\p{Emoji_Modifier}]*`;
/** Scripts with no spaces are left out, or an amount would run to the end of the sentence. */
const LETTER = String.raw`(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Thai}])[\p{L}\p{M}]`;
const NUMBER = String.raw`(?:[-+−–±×x\p{Sc}]?(?:\p{N}|X(?!${LETTER})|[dD]\d|${PICTURE}))`;
const MORE = [
  String.raw`\p{N}|${LETTER}|\s?(?:[%°\p{Sc}](?!\p{N})|${PICTURE})`,
  String.raw`[.,:]\p{N}|\s${SIGN}\s${NUMBER}|${SIGN}+(?=\p{N}|${LETTER}|${PICTURE})|\+`,
].join('|');
const VALUE = `${NUMBER}(?:${MORE})*`;
/** After a colon, a number may only begin a sentence. The last kind is the rest of a word: Ward's, Flying-type. */
const AMOUNT = String.raw`\s?${VALUE}|:\s?${VALUE}(?=[.,;](?!\p{N})|$)|(?:[-'’](?:${LETTER})+)+`;
const STOP = `[.!?…。！？]+["'”’»]*`;
const ENDS_IN_STOP = new RegExp(`${STOP}\\)$`);

let amount: RegExp | undefined;

const spelling = (parts: readonly Part[]) => parts.map(({ text, art }) => (art ? ICON : text)).join('');

/** Puts the reminder of the keyword that ends before `index` among the parts of its line. Splits one if it must. */
export function placeReminder<T extends Part>(parts: T[], index: number, reminder: readonly T[]): void {
  amount ??= new RegExp(`^(?:${AMOUNT})?(${STOP})?`, 'u');
  const [found = '', stop = ''] = amount.exec(spelling(parts.slice(index))) ?? [];
  const isSentence = ENDS_IN_STOP.test(spelling(reminder));
  let left = found.length - (isSentence ? 0 : stop.length);
  let at = index;
  for (; left > 0; at++) {
    const part = parts[at] as T;
    const { length } = spelling([part]);
    if (length > left)
      parts.splice(at, 1, { ...part, text: part.text.slice(0, left) }, { ...part, text: part.text.slice(left) });
    left -= length;
  }
  parts.splice(at, 0, ...reminder);
}
