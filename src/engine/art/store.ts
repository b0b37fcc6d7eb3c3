import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import type { Picture } from '../../model/face/picture.ts';
import type { NamedIcon } from '../../model/project/assets.ts';
import { BUNDLED_PREFIX, splitLayer } from '../../model/project/assets.ts';
import type { Files, Located } from '../../model/project/document.ts';
import type { StoredFile } from '../../model/stored-file.ts';
import { memoized } from '../../support/memoized.ts';
import { EMOJI_LOOKUP, emojiArt } from '../text/emoji.ts';
import type { Art } from './art.ts';
import { bundledIcon } from './bundled-icons.ts';
import { readPicture } from './picture.ts';
import { refuseMisspelt } from './slips.ts';
import { readSvg } from './svg.ts';

/** Takes the place of a game icon that has been reported as broken, so that its uses are not reported too. */
const BLANK: Art = { name: '', width: 1, height: 1, shapes: [] };

/** What has been read of each file, by layer. */
const decoded = memoized((_: StoredFile) => new Map<string | undefined, Art>());

/** A game's icons and pictures. Each lookup throws a Fault. */
export class ArtStore {
  /** If so, the cover must credit the bundled icon set. */
  usesBundledIcons = false;
  /** Each picture's name and first use, for a problem that shows only when its pixels are read. */
  readonly pictures = new Map<Picture, { name: string; origin: Origin }>();
  /** Each file or bundled icon that was asked for, in order. */
  readonly lookups: string[] = [];
  readonly #icons = new Map<string, Art>();
  readonly #byPath = new Map<string, Art>();

  constructor(
    icons: ReadonlyMap<string, NamedIcon>,
    readonly files: Files,
    readonly problems: Problems,
    readonly keptFiles?: Set<StoredFile>,
  ) {
    for (const [name, { art, color }] of icons) this.#icons.set(name, { ...(this.ofGame(art) ?? BLANK), color });
  }

  /** As `attempt`, for art that the game's file names. Its warning is given there, and not wherever it is drawn. */
  ofGame(typed: Located | undefined): Art | undefined {
    const art = this.attempt(typed);
    if (!typed || !art?.warning) return art;
    const { code, message, hint } = art.warning;
    this.problems.add(code, typed.origin, message, `${hint} Or add \`allow: ${code}\` to the game.`);
    return { ...art, warning: undefined };
  }

  /** As `find`, but a fault is reported. */
  attempt(typed: Located | undefined): Art | undefined {
    return typed && this.problems.attempt(typed.origin, () => this.find(typed.value, typed.origin));
  }

  hasIcon(name: string): boolean {
    return this.#icons.has(name) || this.#icons.has(name.toLowerCase()) || emojiArt(name) !== undefined;
  }

  /** A game icon, one of the bundled set, or an emoji. */
  namedIcon(name: string): Art {
    const icon = this.#icons.get(name) ?? this.#icons.get(name.toLowerCase());
    if (icon) return icon;
    if (name.startsWith(BUNDLED_PREFIX)) {
      this.usesBundledIcons = true;
      this.lookups.push(BUNDLED_PREFIX);
      return bundledIcon(name.slice(BUNDLED_PREFIX.length));
    }
    const emoji = emojiArt(name);
    if (emoji) {
      this.lookups.push(EMOJI_LOOKUP);
      return emoji;
    }
    const otherwise = 'Name it under `icons` in the game, or use game-icons:NAME. To print a brace, write \\{.';
    throw new Fault('unknown-icon', `there is no icon ${quote(name)}`, suggest(name, this.#icons.keys(), otherwise));
  }

  /** An icon by name, or a file or a layer of one by its path from where it was typed. */
  find(typed: string, origin: Origin): Art {
    if (this.hasIcon(typed) || typed.startsWith(BUNDLED_PREFIX) || !/[./\\]/.test(typed)) return this.namedIcon(typed);
    const [file, layer] = splitLayer(typed);
    const path = this.files.resolve(origin.source.file, file);
    const name = layer === undefined ? path : `${path}#${layer}`;
    this.lookups.push(name);
    const known = this.#byPath.get(name);
    if (known) return known;
    refuseMisspelt(path, this.files);
    const stored = this.files.open(path);
    this.keptFiles?.add(stored);
    const layers = decoded(stored);
    const art = layers.get(layer) ?? (/\.svg$/i.test(path) ? readSvg(stored, path, layer) : readPicture(stored, path));
    layers.set(layer, art);
    this.#byPath.set(name, art);
    if (art.picture) this.pictures.set(art.picture, { name, origin });
    return art;
  }
}
