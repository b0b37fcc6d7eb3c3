import { readFileSync } from 'node:fs';
import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import type { FontFiles } from '../../model/project/assets.ts';
import type { Files } from '../../model/project/document.ts';
import { packageFile } from '../../support/package-file.ts';
import { choicesIn, type Family, once, openFamily } from './font-family.ts';
import { ScriptFonts, type Writing } from './script-fonts.ts';
import { type FontChoice, type FontSupply, Shaper } from './shaper.ts';
import { Typeface } from './typeface.ts';

function bundled(name: string): Family[number] {
  const face = [{ typeface: once(() => Typeface.open(readFileSync(packageFile(`assets/fonts/${name}.ttf`)))) }];
  return () => face;
}

const SANS: Family = ['Regular', 'Italic', 'Bold', 'BoldItalic'].map((style) => bundled(`FiraSans-${style}`));
/** For arrows, suits and other signs, and for Hebrew and Arabic. */
const SYMBOLS: Family = [bundled('DejaVuSans'), undefined, bundled('DejaVuSans-Bold')];
const SYMBOLS_REGULAR: Family = SYMBOLS.slice(0, 1);
const BUNDLED = [SANS, SYMBOLS, SYMBOLS_REGULAR];

/** The `heading` font as built-in looks use it. One with no bold is as heavy as it was meant to be, and would clog if thickened. */
export const TITLE_FONT = 'built-in heading';

/**
 * A game's fonts. A character is looked for in its own family, then `body`, the bundled ones, the game's others, and the
 * font of its script.
 */
export class FontBook {
  readonly scripts: ScriptFonts;
  readonly #families = new Map<string, Family>();
  readonly #titles: Family;
  readonly #shapers = new Map<string, Shaper>();

  constructor(fonts: ReadonlyMap<string, FontFiles>, files: Files, problems: Problems, writing: Writing) {
    this.scripts = new ScriptFonts(files.fontPackages, writing, problems);
    for (const [name, styles] of fonts) this.#families.set(name, openFamily(styles, files, problems) ?? SANS);
    if (!this.#families.has('body')) this.#families.set('body', SANS);
    const heading = this.#families.get('heading');
    if (!heading) this.#families.set('heading', this.#families.get('body') as Family);
    this.#titles =
      heading && !heading[2]
        ? [heading[0], heading[1], heading[0], heading[3] ?? heading[1]]
        : (this.#families.get('heading') as Family);
  }

  /** Returns `name`, or throws a Fault if no family has it. */
  checkFamily(name: string): string {
    if (this.#families.has(name)) return name;
    throw new Fault(
      'unknown-font',
      `there is no font ${quote(name)}`,
      suggest(name, this.#families.keys(), 'Add its files, or its Fontsource package, under `fonts` in the game.'),
    );
  }

  /** `tracking` is in ems. */
  shaper(name: string, bold: boolean, italic: boolean, tracking: number, features: string): Shaper {
    const style = Number(bold) * 2 + Number(italic);
    const key = tracking === 0 && !features ? name + style : `${name}${style} ${tracking} ${features}`;
    let shaper = this.#shapers.get(key);
    if (shaper) return shaper;
    const own = name === TITLE_FONT ? this.#titles : (this.#families.get(name) ?? SANS);
    const body = this.#families.get('body') ?? SANS;
    const supplies = [...new Set([own, body, ...BUNDLED, ...this.#families.values()])].map(
      (family): FontSupply => ({
        isOwn: !BUNDLED.includes(family),
        choicesFor: (text) => choicesIn(family, style, text),
      }),
    );
    const { scripts } = this;
    supplies.push({
      isOwn: false,
      *choicesFor(text, beside = text) {
        for (const family of scripts.familiesFor(beside)) yield* choicesIn(family, style, text);
      },
    });
    const [first] = choicesIn(own, style);
    shaper = new Shaper(first as FontChoice, supplies, { tracking, features, lang: scripts.writing.lang });
    this.#shapers.set(key, shaper);
    return shaper;
  }
}
