import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { listSome, nearest, quote } from '../../model/diagnostics/message.ts';
import { FONT_PACKAGE } from '../../model/project/assets.ts';
import type { Files, FontPackages } from '../../model/project/document.ts';
import { memoized } from '../../support/memoized.ts';
import { FontSource, LEAST_BOLD } from './font-file.ts';

// A Fontsource package spreads each face over several files. Its style sheets say which, in every version of it.

/** One of the files of a face. */
export interface PackageFile {
  /** Whether text is among the characters that it is for. */
  covers(text: string): boolean;
  /** Throws a Fault. */
  open(): FontSource;
}

interface FaceRule {
  path: string;
  heaviest: number;
  covers(text: string): boolean;
}

const STATIC_SHEET = /^(\d+)(-italic)?\.css$/;
/** The first of these that a variable package has is its upright, or its italic. */
const VARIABLE_SHEETS = [
  ['wght.css', 'index.css'],
  ['wght-italic.css', 'standard-italic.css', 'full-italic.css', 'slnt.css'],
];
const LAST_CHARACTER = 0x10ffff;

/** Throws a Fault that says how to install it, or what may have been meant. */
export function findPackage(name: string, packages: FontPackages): FontPackage {
  const files = packages.find(name);
  if (files) return new FontPackage(name, files);
  const installed = packages.names();
  // All the names begin alike, so only their ends tell them apart.
  const idOf = (one: string) => one.slice(one.lastIndexOf('/') + 1);
  const close = nearest(idOf(name), installed.map(idOf));
  const meant = installed.find((one) => idOf(one) === close);
  const others = meant
    ? `Did you mean ${quote(meant)}? If not: `
    : installed.length > 0
      ? `Installed: ${listSome(installed)}. For this one: `
      : '';
  if (FONT_PACKAGE.test(name))
    throw new Fault('missing-font', `${name} is not installed`, others + packages.howToInstall(name));
  const hint = `${others}Write its name as fontsource.org gives it, such as "@fontsource/eb-garamond".`;
  throw new Fault('missing-font', `${quote(name)} is not the name of a Fontsource package`, hint);
}

/** A `style` is an index of FONT_STYLES. Each method may throw a Fault. */
export class FontPackage {
  readonly #sheets: string[];

  constructor(
    readonly name: string,
    readonly files: Files,
  ) {
    this.#sheets = files.list('.').map((file) => file.name);
  }

  /** Whether it truly has this style too, when it is named for the style `named`. */
  offers(style: number, named: number): boolean {
    const sheet = this.#sheetFor(style);
    const isAnother = (bit: number) => sheet !== this.#sheetFor(style & ~bit);
    const isBold = () =>
      (isAnother(2) || !STATIC_SHEET.test(sheet)) && this.#rulesOf(sheet).some((rule) => rule.heaviest >= LEAST_BOLD);
    return ((style & 1) === (named & 1) || isAnother(1)) && ((style & 2) === (named & 2) || isBold());
  }

  /** The files of the nearest that it has to a style, with that of the plain Latin letters first. None is read yet. */
  filesFor(style: number): PackageFile[] {
    // Where two are for one character, the later in the sheet wins.
    const rules = this.#rulesOf(this.#sheetFor(style)).toReversed();
    const latin = rules.find(({ covers }) => covers('Hx1'));
    return [...new Set(latin ? [latin, ...rules] : rules)].map(({ path, covers }) => ({
      covers,
      open: () => new FontSource(this.#bytesOf(path), `${this.name}/${path}`),
    }));
  }

  #sheetFor(style: number): string {
    const [weight, isItalic] = [style & 2 ? 700 : 400, (style & 1) === 1];
    const distance = (sheet: string) =>
      Number(sheet.includes('italic') !== isItalic) * 10_000 + Math.abs(Number.parseInt(sheet, 10) - weight - 1);
    const fixed = this.#sheets.filter((name) => STATIC_SHEET.test(name)).sort((a, b) => distance(a) - distance(b));
    const variable = (isItalic ? VARIABLE_SHEETS.toReversed() : VARIABLE_SHEETS).flat();
    return fixed[0] ?? variable.find((name) => this.#sheets.includes(name)) ?? this.#refuse();
  }

  #rulesOf(sheet: string): FaceRule[] {
    const rules = rulesIn(this.#bytesOf(sheet));
    return rules.length > 0 ? rules : this.#refuse();
  }

  #bytesOf(path: string): Buffer {
    return this.files.exists(path) ? this.files.bytes(path) : this.#refuse();
  }

  #refuse(): never {
    const hint = `Unless it is still being installed, delete its folder in node_modules, and run \`npm install ${this.name}\`.`;
    throw new Fault('bad-font', `${this.name} is not a whole font package`, hint);
  }
}

const rulesIn = memoized((sheet: Buffer): FaceRule[] =>
  String(sheet)
    .split('@font-face')
    .flatMap((rule) => {
      const said = (key: string) => new RegExp(`${key}:([^;}]*)`).exec(rule)?.[1];
      const paths = [...rule.matchAll(/url\(['"]?(?:\.\/)?(files\/[\w.-]+)/g)].map(([, path]) => path as string);
      // A WOFF is quicker to open than a WOFF2.
      const path = paths.find((one) => one.endsWith('.woff')) ?? paths[0];
      const heaviest = Number(said('font-weight')?.trim().split(/\s+/).at(-1));
      return path ? { path, heaviest, covers: coverOf(said('unicode-range')) } : [];
    }),
);

/** Accents and invisible characters go with the letter before them, whichever file they are listed for. */
function coverOf(ranges: string | undefined): FaceRule['covers'] {
  if (ranges === undefined) return () => true;
  let pattern: RegExp | undefined;
  const compile = () => {
    const set = [...ranges.matchAll(/U\+([\da-f]+)(?:-([\da-f]+))?/gi)]
      .map(([, from = '', to = from]) => [from, to].map((code) => Number.parseInt(code, 16)))
      .filter(([from = 0, to = 0]) => from <= to && to <= LAST_CHARACTER)
      .map((ends) => ends.map((code) => `\\u{${code.toString(16)}}`).join('-'))
      .join('');
    return new RegExp(`^[${set}][${set}\\p{M}\\p{Default_Ignorable_Code_Point}]*$`, 'u');
  };
  return (text) => (pattern ??= compile()).test(text.normalize());
}
