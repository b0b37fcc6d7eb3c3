import type { Code } from '../model/diagnostics/codes.ts';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { listSome, quote } from '../model/diagnostics/message.ts';
import { describeOrigin, type Origin, wholeFile } from '../model/diagnostics/origin.ts';
import { type Game, isLoneDeck } from '../model/project/project.ts';
import { Sayings, type TextUse, type Translation } from '../model/project/translation.ts';
import {
  type Catalogue,
  findEntry,
  isFinished,
  isStale,
  notedUnder,
  placeOf,
  sourceKey,
  translationOf,
} from './catalogue.ts';
import { differences, hasWords, withStylesApart } from './compare.ts';
import type { ReadEntry } from './read-po.ts';
import { defaultsIn } from './shipped.ts';

/** A catalogue that is barely begun would otherwise bury every other problem. */
const MOST_UNTRANSLATED = 30;

/** Gives each text from a game's catalogue, or failing that its base's, and reports what is missing or wrong. */
export class Translator implements Translation {
  readonly file: string;
  /** What brings the catalogue up to date. */
  readonly command: string;
  /** Gives the keywords that a source has and its translation lacks. */
  lostKeywords?: (source: string, translated: string) => string[];
  readonly sayings = new Sayings();
  readonly #own: Catalogue;
  readonly #defaults: ReturnType<typeof defaultsIn>;
  readonly #used = new Set<ReadEntry>();
  /** Those that have been held to their source, and passed. */
  readonly #sound = new Set<ReadEntry>();
  /** Each text that has been reported, with where and how. */
  readonly #untranslated = new Map<string, [at: Origin, message: string, hint: string]>();

  constructor(
    readonly catalogues: readonly [own: Catalogue, ...bases: Catalogue[]],
    readonly game: Game,
    lang: string,
    readonly problems: Problems,
  ) {
    this.command = `kitpress translate ${lang} ${isLoneDeck(game) ? game.origin.source.file : game.id}`;
    [this.#own] = catalogues;
    this.#defaults = defaultsIn(lang, game);
    this.file = this.#own.path;
  }

  say(text: string, use: () => TextUse): string {
    const key = sourceKey(text);
    const found = this.find(key, use);
    const entry = found?.catalogue.originOf(found.entry);
    const standing = found && isFinished(found.entry) ? undefined : this.#defaults(key, use);
    if (standing !== undefined) {
      if (found) this.#used.add(found.entry);
      this.sayings.all.push({ text, said: standing, use, isTranslated: false });
      return standing;
    }
    if (!found && hasWords(withStylesApart(key, this.game))) this.#reportMissing(key, use());
    const isTranslated = !!found && (this.#sound.has(found.entry) || this.#check(found.entry, entry as Origin, use()));
    const words = isTranslated ? translationOf(found.entry) : text;
    const said = !isTranslated || key === text ? words : text.replace(text.trim(), () => words);
    this.sayings.all.push({ text, said, use, entry, isTranslated });
    return said;
  }

  find(key: string, use: () => TextUse): { entry: ReadEntry; catalogue: Catalogue } | undefined {
    return findEntry(this.catalogues, key, () => placeOf(use().path));
  }

  reportUnused(isAllSaid: boolean): void {
    // After layout, every text of the components and the rulebook has been looked up. The game's and kitpress's own may
    // come later.
    const isDue = ({ msgctxt }: ReadEntry) =>
      isAllSaid || (msgctxt && ![this.game.id, 'kitpress'].includes(msgctxt.split('/')[0] as string));
    if (this.#isAllowed('unused-translation')) return;
    for (const entry of this.#own.entries) {
      // An earlier version's entry does no harm.
      const isVersion = entry.comments?.extracted?.split('\n').includes(placeOf([this.game.id, 'version']));
      if (isVersion || !isDue(entry) || this.#used.has(entry) || translationOf(entry) === '') continue;
      const message = `${quote(entry.msgid)} is not printed${entry.msgctxt ? ` at ${quote(entry.msgctxt)}` : ''}`;
      const hint = entry.msgctxt
        ? 'If a record was renamed, give the msgctxt its new place, from the #. lines of the same text. Else delete the entry.'
        : `Run \`${this.command}\`, which sets it aside.`;
      this.problems.add('unused-translation', this.#own.originOf(entry), message, hint);
    }
  }

  /** Whether its translation is to be printed. */
  #check(entry: ReadEntry, line: Origin, use: TextUse): boolean {
    const at = { ...line, translates: use.origin };
    if (!use.isOptional || !use.origin) this.#used.add(entry);
    const [source, said] = [sourceKey(entry.msgid), translationOf(entry)];
    if (said === '' || isStale(entry)) {
      const [message, hint] = said
        ? [`the translation of ${quote(source)} is stale`, 'Bring it up to date, and delete the line "#, fuzzy".']
        : [`${quote(source)} is not translated`, 'Type it between the quotes. If it stays the same, repeat it.'];
      this.#reportUntranslated(source, use, at, message, hint);
      return false;
    }
    if (use.isOptional) return true;
    const { lost, added } = differences(withStylesApart(source, this.game), withStylesApart(said, this.game));
    const keywords = this.lostKeywords?.(source, said) ?? [];
    lost.push(...keywords.map((name) => `the keyword ${name}`));
    if (lost.length + added.length === 0 || notedUnder('allow', entry).includes('translation-mismatch')) {
      this.#sound.add(entry);
    } else if (!this.#isAllowed('translation-mismatch', use)) {
      const parts = [added.length > 0 && `has ${listSome(added, 4)}`, lost.length > 0 && `lacks ${listSome(lost, 4)}`];
      const typed = use.origin ? `, which is at ${describeOrigin(use.origin)}` : '';
      this.problems.add(
        'translation-mismatch',
        at,
        `the translation of ${quote(source)} ${parts.filter(Boolean).join(' and ')}`,
        `${keywords.length > 0 ? 'List its other forms above its own entry, as "# also: ONE, TWO"' : `Keep the numbers, symbols, icons and references of the source${typed}`}. If this is meant, put "# allow: translation-mismatch" above the entry.`,
        use.subject,
      );
    }
    return true;
  }

  #reportMissing(key: string, use: TextUse): void {
    const hint = `Run \`${this.command}\`, and translate what it adds.`;
    if (this.#own.text === undefined) {
      if (!use.isOptional) this.problems.add('missing-file', wholeFile(this.file), 'there is no such catalogue', hint);
    } else
      this.#reportUntranslated(
        key,
        use,
        use.origin ?? wholeFile(this.file),
        `${quote(key)} is not in ${this.file}`,
        hint,
      );
  }

  #reportUntranslated(key: string, use: TextUse, at: Origin, message: string, hint: string): void {
    if (use.isOptional || this.#isAllowed('untranslated', use)) return;
    const first = this.#untranslated.get(key) ?? [at, message, hint];
    if (this.#untranslated.has(key) || this.#untranslated.size < MOST_UNTRANSLATED) {
      this.#untranslated.set(key, first);
      this.problems.add('untranslated', ...first, use.subject);
      return;
    }
    const more = `more than ${MOST_UNTRANSLATED} texts are not translated, and only those are listed`;
    this.problems.add('untranslated', wholeFile(this.file), more, `\`${this.command}\` counts them all.`);
  }

  #isAllowed(code: Code, { allow, subject }: Partial<TextUse> = {}): boolean {
    return (allow?.includes(code) ?? false) || this.problems.isAllowed(code, subject, this.game.origin);
  }
}
