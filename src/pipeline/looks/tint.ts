import { type Color, channels, findColor, lightness, mix, toHex, WHITE } from '../../model/color.ts';
import { namedColor, seatColor, seenOnPaper } from '../../model/named-color.ts';
import type { Component } from '../../model/project/component.ts';
import type { Game } from '../../model/project/project.ts';
import type { Fields } from '../../model/value.ts';
import type { LookFile } from './catalogue.ts';
import { nameOf } from './phrases.ts';
import type { DeckSurvey } from './survey.ts';

const GLOW = 0.55;

/** The root's `with`, which works out the card's colour, and the name that it gives it. */
export function tintOf(
  { colors: palette, glows }: LookFile,
  deck: Component,
  { tinted, fields }: Pick<DeckSurvey, 'tinted' | 'fields'>,
  game: Game,
): { tint: string; colors: Fields } {
  const free = (name: string): string => (fields.some(({ field }) => field === name) ? free(`card-${name}`) : name);
  const [tint, table] = [free('tint'), free('colors')];
  const nth = (index: number) => palette[index % palette.length] as Color;
  const suited = (color: Color | undefined) => (color && glows ? glowing(color) : color);
  const place = game.components.filter(({ kind }) => kind === 'deck').findIndex(({ id }) => id === deck.id);
  const usual = suited(seenOnPaper(deck.color)) ?? nth(Math.max(0, place));
  if (!tinted) return { tint, colors: { [tint]: usual } };

  const { field, values, namesColors } = tinted;
  const colorOf = (value: string, index: number) =>
    namesColors ? (suited(field === 'seat' ? seatColor(value, game) : namedColor(value, game)) ?? usual) : nth(index);
  // A field of colours needs no table, unless it has words that a template would take otherwise.
  const isColors = values.every((value) => findColor(value, game.colors) === (namedColor(value, game) ?? null));
  if (namesColors && isColors && !(glows && values.length <= palette.length))
    return { tint, colors: { [tint]: `{{default ${nameOf(field)} '${usual}'}}` } };
  const otherwise = namesColors ? usual : nth(Math.min(values.length, palette.length - 1));
  return {
    tint,
    colors: {
      [table]: Object.fromEntries(values.map((value, index) => [value, colorOf(value, index)])),
      [tint]: `{{default (lookup ${table} ${nameOf(field)}) '${otherwise}'}}`,
    },
  };
}

/** The same hue, bright enough to shine on black. */
function glowing(color: Color): Color {
  const parts = channels(color).map((part) => part + 1);
  const vivid = toHex(parts.map((part) => (part * 240) / Math.max(...parts)));
  return lightness(color) >= GLOW ? color : mix(vivid, WHITE, (GLOW - lightness(vivid)) / (1 - lightness(vivid)));
}
