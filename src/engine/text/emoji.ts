import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Art } from '../art/art.ts';
import { readSetIcon } from '../art/svg.ts';
import { graphemesOf, PICTORIAL, type Shaper } from './shaper.ts';

/** Is added to an ArtStore's lookups for any emoji, since the cover must then credit the emoji set. */
export const EMOJI_LOOKUP = 'emoji:';

/** Every emoji has one of these, but for © and ®, which are letters unless U+FE0F follows. */
export const MAY_HOLD_EMOJI = /[\u203c\u2049\u2122-\u2b55\u3030\u303d\u3297\u3299\ud83c-\ud83e]|\u20e3|\ufe0f/;
const SIGN = /\p{Emoji}|\u20e3/gu;

const SET = '@iconify-json/twemoji';
const SIDE = 36;

let set: { names: Record<string, string>; icons: Buffer } | undefined;
const drawn = new Map<string, Art>();

/** Text, or one emoji and its picture. */
export interface TextPart {
  text: string;
  emoji?: Art;
}

/** Picks out the emoji that no font has, those that U+FE0F asks to have in colour, and those that are so by default. */
export function splitEmoji(text: string, shaper: Shaper): TextPart[] {
  const isPicture = (sign: string) =>
    shaper.shape(sign).missing !== undefined || (PICTORIAL.test(sign) && !shaper.ownFontFor(sign));
  // Most such text holds only arrows and suits, and finding graphemes is slow.
  if (!text.includes('\ufe0f') && !text.match(SIGN)?.some(isPicture)) return [{ text }];
  const parts: TextPart[] = [];
  const add = (part: string, emoji?: Art) => {
    const last = parts.at(-1);
    if (!emoji && last && !last.emoji) last.text += part;
    else parts.push({ text: part, emoji });
  };
  const read = (part: string) => {
    const isWanted = MAY_HOLD_EMOJI.test(part) && (part.includes('\ufe0f') || isPicture(part));
    const emoji = isWanted ? emojiArt(part) : undefined;
    // A sequence that the set does not know prints as its members, as it does on a screen.
    const members = isWanted && !emoji ? part.split(/\u200d|(?=\p{Emoji_Modifier})/u) : [];
    if (members.length > 1) members.forEach(read);
    else add(part, emoji);
  };
  for (const { segment } of graphemesOf(text)) read(segment);
  return parts;
}

/** The picture of text that is one emoji. */
export function emojiArt(text: string): Art | undefined {
  if (!MAY_HOLD_EMOJI.test(text)) return undefined;
  const installed = createRequire(import.meta.url);
  set ??= { names: installed(`${SET}/chars.json`), icons: readFileSync(installed.resolve(`${SET}/icons.json`)) };
  const codes = Array.from(text.replace(/\ufe0e|\ufe0f/g, ''), (part) => part.codePointAt(0) as number);
  const name = set.names[codes.map((code) => code.toString(16).padStart(4, '0')).join('-')];
  if (name === undefined) return undefined;
  const art = drawn.get(name) ?? draw(name, set.icons);
  drawn.set(name, art);
  return art;
}

/** The set is ten megabytes of JSON, so just one entry is parsed. Its version is pinned, and a test reads them all. */
function draw(name: string, icons: Buffer): Art {
  const start = icons.indexOf('{', icons.indexOf(`\t"${name}": {`));
  const entry = icons.toString('utf8', start, icons.indexOf('\n\t\t}', start));
  const art = readSetIcon({ width: SIDE, height: SIDE, ...JSON.parse(`${entry}}`) }, EMOJI_LOOKUP + name);
  // What is black in an emoji must not take the colour of its text or box.
  const shapes = art.shapes?.map((shape) => ({ ...shape, tintsFill: false, tintsStroke: false }));
  return { ...art, shapes, color: '#000000', isEmoji: true };
}
