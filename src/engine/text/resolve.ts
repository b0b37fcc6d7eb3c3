// What a game's names make of markup: icons, labels, references, styles, keywords and their reminders.
import { ellipsePath } from '../../geometry/shapes.ts';
import { INK } from '../../model/color.ts';
import { Fault, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { nearest, quote } from '../../model/diagnostics/message.ts';
import type { Keyword } from '../../model/project/vocabulary.ts';
import type { Span } from '../../model/span.ts';
import { firstWord } from '../../syntax/braces.ts';
import { isInCapitals } from '../../syntax/keywords.ts';
import { parseSpans } from '../../syntax/markup.ts';
import type { Art } from '../art/art.ts';
import { inheritStyle, type TextStyle } from '../box.ts';
import type { Engine } from '../engine.ts';
import type { NamedStyle } from './lexicon.ts';
import { placeReminder } from './reminder-place.ts';

/** Is told each problem, with the text at fault. */
export type Complain = (fault: Fault, needle: string) => void;

/** Text in one style, or an icon, whose `text` is then its name. */
export interface Phrase extends Span {
  /** Where it is not the box's own. */
  style?: TextStyle;
  art?: Art;
  label?: string;
}

/** `plain` text, such as a name, has no keywords. A Keyword means that the text defines it, and so has no reminders. */
export type KeywordUse = 'plain' | 'reminded' | Keyword;

/** A letter or a number, or two with a slash between, as other games write their costs. */
const SYMBOL = /^([\p{L}\p{N}]{1,2}|[\p{L}\p{N}]\/[\p{L}\p{N}])$/u;
const DISC: Art = {
  name: 'disc',
  width: 1,
  height: 1,
  shapes: [
    {
      kind: 'shape',
      role: 'solid',
      path: ellipsePath({ x: 0.02, y: 0.02, width: 0.96, height: 0.96 }),
      fill: INK,
      tintsFill: true,
    },
  ],
};

const OPENED = /\{([^\s{}]+)\s/g;

const plain = (text: string): Span => ({ text, bold: false, italic: false });

export function restyled(outer: TextStyle, named: NamedStyle): TextStyle {
  const style = inheritStyle(outer, named);
  if (named.sizeShare) style.fontSize *= named.sizeShare;
  return style;
}

/** Resolves the lines of one text, in order. */
export class Resolver {
  /** How many optional reminders it has added, which print only if they fit. */
  optional = 0;
  #reminded: Set<Keyword> | undefined;
  #isInCapitals = false;

  constructor(
    readonly style: TextStyle,
    readonly engine: Engine,
    readonly use: KeywordUse,
    readonly complain: Complain,
    readonly mostOptional = Infinity,
  ) {}

  resolve(spans: readonly Span[]): Phrase[] {
    const phrases: Phrase[] = [];
    const due: [index: number, reminder: Phrase[]][] = [];
    this.#isInCapitals = this.engine.lexicon.finder !== undefined && isInCapitals(spans);
    this.#add(spans, undefined, undefined, phrases, due);
    for (const [index, reminder] of due.reverse()) placeReminder(phrases, index, reminder);
    return phrases;
  }

  #add(
    spans: readonly Span[],
    style: TextStyle | undefined,
    outer: Span | undefined,
    phrases: Phrase[],
    due: [number, Phrase[]][],
  ): void {
    const { lexicon } = this.engine;
    for (const typed of spans) {
      const span: Phrase = outer
        ? { ...typed, bold: typed.bold || outer.bold, italic: typed.italic !== outer.italic, style }
        : typed;
      if (span.token) {
        const named = span.inner && this.#styleNamed(span.text);
        if (named) this.#add(span.inner as Span[], restyled(style ?? this.style, named), span, phrases, due);
        else if (this.#isJustBraces(span)) this.#add(asTyped(span), style, span, phrases, due);
        else phrases.push(this.#token(span));
        continue;
      }
      if (lexicon.styles.size > 0 && !span.isLiteral) this.#checkClosed(span.text);
      if (!lexicon.finder || span.isLiteral) {
        phrases.push(span);
        continue;
      }
      for (const { text, keyword } of lexicon.finder.split(span.text, this.#isInCapitals)) {
        if (!keyword || this.use === 'plain' || this.use === keyword) phrases.push({ ...span, text });
        else {
          const own = restyled(style ?? this.style, lexicon.keywordStyles.get(keyword) ?? {});
          phrases.push({ ...span, text, style: own });
          if (this.#takesReminder(keyword, own)) due.push([phrases.length, this.#reminder(keyword, style)]);
        }
      }
    }
  }

  /** An icon whose whole name matches wins. */
  #styleNamed(token: string): NamedStyle | undefined {
    const { styles, icons } = this.engine.lexicon;
    return icons.has(token.toLowerCase()) ? undefined : styles.get(firstWord(token).toLowerCase());
  }

  /** In a game with no styles, braces that nest or run long, as in "{pay 2 {coin}}", print as typed. */
  #isJustBraces({ text, inner }: Span): boolean {
    return (
      inner !== undefined &&
      this.engine.lexicon.styles.size === 0 &&
      /[{\n]|.{201}/.test(text) &&
      !this.#iconNamed(firstWord(text))
    );
  }

  #iconNamed(typed: string): string | undefined {
    const { art, lexicon } = this.engine;
    return art.hasIcon(typed) || /^game-icons:\S+$/.test(typed) ? typed : lexicon.icons.get(typed.toLowerCase())?.name;
  }

  /** `{coin}` is an icon, `{mana 2}` one with a label, and `{gadgets/lockpicks}` that record's name. */
  #token(span: Phrase): Phrase {
    const { text, inner } = span;
    const { art, nameOf, lexicon } = this.engine;
    // Nearly every token is a plain icon.
    if (art.hasIcon(text) && !text.includes('/'))
      return { text, bold: span.bold, italic: span.italic, style: span.style, token: true, art: art.namedIcon(text) };
    const read = (): Phrase => {
      const whole = this.#iconNamed(text);
      const labelled = whole === undefined && inner ? this.#iconNamed(firstWord(text)) : undefined;
      if (labelled) return { ...span, text: labelled, art: art.namedIcon(labelled), label: labelOf(inner as Span[]) };
      if (whole === undefined && lexicon.hasDiscs && SYMBOL.test(text)) return { ...span, art: DISC, label: text };
      if (whole === undefined) this.#refuseSlip(text);
      const slash = text.indexOf('/');
      if (slash >= 0) return { ...span, text: nameOf(text.slice(0, slash), text.slice(slash + 1)) };
      return { ...span, art: art.namedIcon(whole ?? text) };
    };
    return unlessFaulty(read, (fault) => {
      this.complain(fault, text);
      return { ...span, text: `{${text}}` };
    });
  }

  #refuseSlip(token: string): void {
    const { styles, icons } = this.engine.lexicon;
    const name = firstWord(token);
    if (styles.has(name.toLowerCase()))
      throw new Fault(
        'unknown-icon',
        `${quote(name)} is a style, and has no words here`,
        `Write {${name} some words}.`,
      );
    const [, icon = '', label] = /^(.+?)[-:_]?(\d+|[A-Z])$/.exec(token) ?? [];
    if (icons.has(icon.toLowerCase()))
      throw new Fault('unknown-icon', `there is no icon ${quote(token)}`, `For a label, write {${icon} ${label}}.`);
    const meant = name === token || name.includes('/') ? undefined : nearest(name, [...styles.keys(), ...icons.keys()]);
    if (meant && !nearest(token, icons.keys())?.includes(' '))
      throw new Fault('unknown-icon', `there is no style or icon ${quote(name)}`, `Did you mean ${quote(meant)}?`);
  }

  #checkClosed(text: string): void {
    for (const [opening, name = ''] of text.includes('{') ? text.matchAll(OPENED) : []) {
      if (!this.engine.lexicon.styles.has(name.toLowerCase())) continue;
      const hint = 'Close it with } on the same line, and nest at most 8 deep. To print a brace, write \\{.';
      this.complain(new Fault('bad-value', `the style ${quote(name)} is never closed`, hint), opening.trim());
    }
  }

  /** Only a keyword's first use in a text gets a reminder. */
  #takesReminder(keyword: Keyword, { reminders }: TextStyle): boolean {
    if (reminders === 'never' || this.use !== 'reminded' || !keyword.text || this.#reminded?.has(keyword)) return false;
    (this.#reminded ??= new Set()).add(keyword);
    return reminders === 'always' || this.optional++ < this.mostOptional;
  }

  #reminder(keyword: Keyword, outer: TextStyle | undefined): Phrase[] {
    const style = restyled(outer ?? this.style, { fontWeight: 'normal', fontStyle: 'italic' });
    const meaning = parseSpans(keyword.text?.value.trim().replace(/\s*[\n\t]\s*/g, ' ') ?? '');
    const phrases = new Resolver(style, this.engine, keyword, () => {}).resolve([plain(' ('), ...meaning, plain(')')]);
    return phrases.map((phrase) => ({ ...phrase, style: phrase.style ?? style }));
  }
}

function asTyped({ text, inner = [] }: Span): Span[] {
  return [plain(`{${firstWord(text)} `), ...inner, plain('}')];
}

function labelOf(spans: Span[]): string {
  if (!spans.some(({ token }) => token)) return spans.map(({ text }) => text).join('');
  throw new Fault('bad-value', "an icon's label cannot hold braces", 'Write a number or a letter, as in {mana 2}.');
}
