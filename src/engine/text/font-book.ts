import { readFileSync } from 'node:fs';
import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import type { FontFiles } from '../../model/project/assets.ts';
import type { Files } from '../../model/project/document.ts';
import { packageFile } from '../../support/package-file.ts';
import { FontSource } from './font-file.ts';
import { type FontChoice, Shaper } from './shaper.ts';
import { Typeface } from './typeface.ts';

/** A family's files, in the order of FONT_STYLES. */
type Family = ((() => Typeface) | undefined)[];

function bundled(name: string): () => Typeface {
  let typeface: Typeface | undefined;
  return () => (typeface ??= Typeface.open(readFileSync(packageFile(`assets/fonts/${name}.ttf`))));
}

const SANS: Family = ['Regular', 'Italic', 'Bold', 'BoldItalic'].map((style) => bundled(`FiraSans-${style}`));
/** For arrows, suits and other signs, and for Hebrew and Arabic. */
const SYMBOLS: Family = [bundled('DejaVuSans'), undefined, bundled('DejaVuSans-Bold')];
const SYMBOLS_REGULAR: Family = SYMBOLS.slice(0, 1);

/** A game's fonts. A character is looked for in its own family, then the game's others, then the bundled ones. */
export class FontBook {
  readonly #families: Map<string, Family>;
  readonly #shapers = new Map<string, Shaper>();

  static async open(
    fonts: ReadonlyMap<string, FontFiles>,
    files: Files,
    problems: Problems,
    lang?: string,
  ): Promise<FontBook> {
    const families = new Map<string, Family>();
    for (const [name, styles] of fonts) families.set(name, await openFamily(styles, files, problems));
    return new FontBook(families, lang);
  }

  private constructor(
    families: Map<string, Family>,
    readonly lang?: string,
  ) {
    this.#families = families;
    if (!this.#families.has('body')) this.#families.set('body', SANS);
    if (!this.#families.has('heading')) this.#families.set('heading', this.#families.get('body') as Family);
  }

  /** Returns `name`, or throws a Fault if no family has it. */
  checkFamily(name: string): string {
    if (this.#families.has(name)) return name;
    throw new Fault(
      'unknown-font',
      `there is no font ${quote(name)}`,
      suggest(name, this.#families.keys(), 'Add its files under `fonts` in the game.'),
    );
  }

  /** `tracking` is in ems. */
  shaper(name: string, bold: boolean, italic: boolean, tracking: number, features: string): Shaper {
    const style = Number(bold) * 2 + Number(italic);
    const key = tracking === 0 && !features ? name + style : `${name}${style} ${tracking} ${features}`;
    let shaper = this.#shapers.get(key);
    if (shaper) return shaper;
    const families = new Set([
      this.#families.get(name) ?? SANS,
      this.#families.get('body') ?? SANS,
      SANS,
      SYMBOLS,
      SYMBOLS_REGULAR,
      ...this.#families.values(),
    ]);
    const choices = [...families].map((family) => () => choose(family, style));
    shaper = new Shaper(choices, { tracking, features, lang: this.lang });
    this.#shapers.set(key, shaper);
    return shaper;
  }
}

/** A style with no file of its own is taken from a variable font or a collection that has it, when it is first used. */
async function openFamily(styles: FontFiles, files: Files, problems: Problems): Promise<Family> {
  const family: Family = [];
  for (const [named, file] of styles.entries()) {
    if (!file) continue;
    const { origin, value } = file;
    const opening = problems.attempt(origin, () => {
      const path = files.resolve(origin.source.file, value);
      return FontSource.open(files.bytes(path), path);
    });
    const source = await opening;
    const open = (style: number) => source && problems.attempt(origin, () => Typeface.open(source.bytesFor(style)));
    const typeface = open(named);
    if (!source || !typeface) continue;
    family[named] = () => typeface;
    for (const style of [1, 2, 3]) {
      if (styles[style] || (style & named) !== named || !source.offers(style, named)) continue;
      let derived: Typeface | undefined;
      family[style] = () => (derived ??= open(style) ?? typeface);
    }
  }
  return family[0] ? family : SANS;
}

/** The nearest file that the family has; weight or slant that the file lacks is drawn in. */
function choose(family: Family, style: number): FontChoice {
  const found = [style, style & 2, style & 1].find((candidate) => family[candidate]) ?? 0;
  const typeface = (family[found] as () => Typeface)();
  const isBundled = family === SANS || family === SYMBOLS || family === SYMBOLS_REGULAR;
  return { typeface, isBundled, font: typeface.variant((style & 2) > (found & 2), (style & 1) > (found & 1)) };
}
