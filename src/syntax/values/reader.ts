import { Fault, type Problems, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { noteFaultyField } from '../../model/project/component.ts';
import { findEntry, sayAbout } from '../../model/project/directory.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { Game } from '../../model/project/project.ts';
import { countOf, follow } from '../../model/project/queries.ts';
import { RecordView } from '../../model/project/record-view.ts';
import { NOUNS, type TextValues } from '../../model/project/text-values.ts';
import type { TextUse } from '../../model/project/translation.ts';
import { isUnknown, madeFrom, seenIn, shownOf, UNKNOWN, Unknown } from '../../model/unknown.ts';
import { asNumber, type Fields, isFields, own, printed, scalarFrom } from '../../model/value.ts';
import { memoized } from '../../support/memoized.ts';
import { escapeMarkup } from '../markup.ts';
import { Calculator } from './calc.ts';
import { settled } from './mirror.ts';
import { PluralForms } from './plural.ts';
import { FilledRecords, type TextPlace } from './records.ts';
import {
  holdsValues,
  isStyleName,
  isValueIn,
  partsOfPlural,
  splitValues,
  type ValueToken,
  verbFor,
  withNumber,
} from './tokens.ts';

/** How one text is being filled in. */
interface TextFilling {
  entry?: Entry;
  /** Whose plural rules its forms follow. */
  lang: string;
  /** Given in an edition, which translates each value that prints. */
  use?: TextUse;
  depth: number;
}

interface FilledText {
  typed: string;
  place: TextPlace;
  reader: ValueReader;
}

const MOST_DEPTH = 8;

/** The one place where `{value}`, `{count}`, `{calc}` and `{plural}` are worked out. */
export class ValueReader implements TextValues {
  strays = 0;
  /** The game as it was typed. */
  readonly #view: RecordView;
  readonly #records: FilledRecords;
  readonly #lang: string;
  readonly #plurals = new Map<string, PluralForms>();
  readonly #counts = new Map<string, unknown>();
  readonly #saying = new Set<string>();
  #calculator?: Calculator;
  #base?: ValueReader;
  #tables?: Fields;

  constructor(
    readonly game: Game,
    readonly hide: readonly string[],
    readonly problems: Problems,
    /** In an edition: by each text that has been filled in, what each record typed for it. A base game's are there too. */
    readonly filledTexts = new Map<string, Map<Entry | undefined, FilledText>>(),
  ) {
    this.#view = new RecordView(game, hide, 'as typed');
    this.#lang = game.sourceLang ?? game.lang ?? 'en';
    const filler = { fill: this.#fillTyped.bind(this), report: this.#report.bind(this) };
    this.#records = new FilledRecords(this.#view, filler, () => this.#baseReader.#records);
  }

  get #baseReader(): ValueReader {
    return (this.#base ??= new ValueReader(this.game.base as Game, this.hide, this.problems, this.filledTexts));
  }

  get tables(): Fields {
    return (this.#tables ??= holdsValues(this.#view.tables)
      ? settled(this.#records.gameValues.tables as Fields)
      : this.#view.tables);
  }

  get supplies(): Fields {
    return settled(this.#records.gameValues.supplies as Fields);
  }

  readonly fieldsOf = memoized((entry: Entry): Fields => {
    if (!this.#records.isValued(entry)) return this.#view.typed(entry);
    const isAsLoaded = entry.asTyped && !entry.variant && this.hide.length === 0 && !this.game.translation;
    return isAsLoaded ? entry.fields : this.#records.settled(entry);
  });

  say(text: string, use: () => TextUse): string {
    const { translation } = this.game;
    // A text that is nothing but a value comes to that value's own words.
    const made = this.#saying.has(text) ? undefined : this.filledTexts.get(text);
    if (!made && !holdsValues(text)) return translation?.say(text, use) ?? text;
    const used = use();
    // Another record's text may have come to the same words.
    const record = used.entry && this.#records.componentOf(used.entry) && used.entry;
    const isTypedOut = record && own(this.#view.typed(record), used.path.at(-1) ?? '') === text;
    const source = made?.get(used.entry) ?? (isTypedOut ? undefined : made?.values().next().value);
    const { typed, place, reader } = source ?? { typed: text, place: used, reader: this };
    const said = translation?.say(typed, use) ?? typed;
    reader.#saying.add(text);
    try {
      return printed(shownOf(reader.fill(said, { ...used, entry: place.entry, origin: place.origin }, said !== typed)));
    } finally {
      reader.#saying.delete(text);
    }
  }

  fill(text: string, use: TextUse, isTranslated: boolean): unknown {
    if (!holdsValues(text)) return text;
    const typedAt = use.origin ?? this.game.origin;
    return this.#fill(text, this.#filling(use, isTranslated), (fault, { typed }) => {
      const words = isTranslated ? this.game.translation?.sayings?.entryFor([typedAt], typed, use.entry) : undefined;
      this.#report(fault, { entry: use.entry, name: '', origin: words ?? typedAt });
    });
  }

  lookUp(token: string, use: TextUse, isTranslated: boolean): string | undefined {
    const [before, value] = splitValues(`{${token}}`);
    if (before !== '' || typeof value !== 'object') return undefined;
    const read = () => printed(shownOf(this.#print(value, this.#filling(use, isTranslated))));
    if (isValueIn(this.game, value)) return read();
    // An icon called count or value has never kept a rulebook from counting.
    return /^(count|value)$/.test(value.verb) && !isStyleName(value.verb, this.game) ? unlessFaulty(read) : undefined;
  }

  #filling(use: TextUse, isTranslated: boolean): TextFilling {
    const { lang = 'en', translation } = this.game;
    return { entry: use.entry, lang: isTranslated ? lang : this.#lang, use: translation && use, depth: 0 };
  }

  /** A text of a record or a table. Where it is nothing but a value that is a number, it is that number. */
  #fillTyped(typed: string, place: TextPlace, earlier?: unknown): unknown {
    const filling = { entry: place.entry, lang: this.#lang, depth: 0 };
    const filled = this.#fill(typed, filling, (fault) => this.#report(fault, place));
    const text = printed(shownOf(filled));
    if (this.game.translation && (text !== typed || earlier !== undefined)) {
      // A derived text is listed with the values of the fields that it is made from, where that comes to the same.
      const isSame = typeof earlier === 'string' && shownOf(this.#fill(earlier, filling, () => {})) === text;
      const made = { typed: isSame ? earlier : typed, place, reader: this };
      this.filledTexts.set(text, (this.filledTexts.get(text) ?? new Map()).set(place.entry, made));
    }
    return filled instanceof Unknown ? new Unknown(text || undefined) : scalarFrom(text);
  }

  #report(fault: Fault, { entry, field, origin }: TextPlace): void {
    const component = entry && this.#records.componentOf(entry);
    if (component && field) noteFaultyField(component, field);
    this.strays++;
    this.problems.add(
      fault.code,
      origin,
      fault.message,
      fault.hint,
      component && { component, entry: entry.variant?.of ?? entry },
    );
  }

  /** A value at fault prints as it was typed. */
  #fill(text: string, filling: TextFilling, complain: (fault: Fault, token: ValueToken) => void): unknown {
    let length = 0;
    const print = (token: ValueToken) => {
      const value = this.#print(token, filling);
      length += printed(shownOf(value)).length;
      checkLimit(length, LIMITS.textLength, 'characters that the values of one text come to', 'Read shorter ones.');
      return value;
    };
    const orTyped = (token: ValueToken) =>
      unlessFaulty(
        () => (length > LIMITS.textLength ? '' : print(token)),
        (fault) => {
          complain(fault, token);
          return length > LIMITS.textLength ? '…' : escapeMarkup(token.typed);
        },
      );
    return joined(this.#split(text).map((part) => (typeof part === 'string' ? part : orTyped(part))));
  }

  #split(text: string): (string | ValueToken)[] {
    return splitValues(text, (token) => isValueIn(this.game, token));
  }

  #nested(parts: (string | ValueToken)[], filling: TextFilling): unknown {
    return joined(parts.map((part) => (typeof part === 'string' ? part : this.#print(part, filling))));
  }

  /** What one value prints, as card text. It may be Unknown. Throws a Fault. */
  #print({ verb, body, typed }: ValueToken, outer: TextFilling): unknown {
    if (body === undefined)
      throw new Fault('bad-value', `${quote(typed)} is never closed`, 'Close it with }. To print a brace, write \\{.');
    const filling = { ...outer, depth: outer.depth + 1 };
    checkLimit(filling.depth, MOST_DEPTH, 'values within one another', 'Work a part out in a field of its own.');
    if (verb === 'plural') return this.#plural(body, filling);
    if (verb === 'calc') return this.#words(this.#calc(body, filling), filling);
    const path = holdsValues(body) ? this.#nested(this.#split(body), { ...filling, use: undefined }) : body;
    if (typeof path !== 'string') return UNKNOWN;
    const [id = ''] = path.split(/[\s/]/);
    return sayAbout(this.game, id, () =>
      verb === 'count' ? this.#count(path) : this.#words(this.#valueAt(path, filling), filling, path),
    );
  }

  #count(typed: string): unknown {
    this.strays++;
    if (!this.#counts.has(typed))
      this.#counts.set(
        typed,
        countOf(typed, this.#view, (entry, field) => seenIn(this.#records.fields(entry), field)),
      );
    return this.#counts.get(typed);
  }

  #calc(source: string, filling: TextFilling): unknown {
    const given: unknown[] = [];
    const named = (token: ValueToken) => ` _${given.push(this.#print(token, { ...filling, use: undefined })) - 1} `;
    const code = this.#split(source).map((part) => (typeof part === 'string' ? part : named(part)));
    const records = this.#records;
    this.#calculator ??= new Calculator({
      game: this.game,
      gameValues: records.gameValues,
      componentOf: (entry) => records.componentOf(entry),
      record: (entry) => records.own(entry),
    });
    const { value, isStray } = this.#calculator.run(code.join(''), filling.entry, given);
    if (isStray) this.strays++;
    return value;
  }

  #plural(body: string, filling: TextFilling): unknown {
    const { amount, forms } = partsOfPlural(body);
    if (forms.length === 0)
      throw new Fault(
        'bad-value',
        'this plural has no forms',
        'Put them after a colon: {plural card.gain: a card | # cards}.',
      );
    const plurals = this.#plurals.get(filling.lang) ?? new PluralForms(filling.lang);
    this.#plurals.set(filling.lang, plurals);
    plurals.check(forms);
    const value = this.#print({ verb: verbFor(amount), body: amount, typed: amount }, { ...filling, use: undefined });
    const number = asNumber(value);
    // A slip in a form shows now, and not only once a rebalance has chosen it.
    const all = forms.map((form) => this.#nested(withNumber(this.#split(form), printed(shownOf(value))), filling));
    if (isUnknown(value)) return UNKNOWN;
    if (number !== undefined) return plurals.choose(all, number);
    throw new Fault(
      'bad-value',
      `${amount} is ${quote(printed(value))}, which is not a number`,
      'A plural needs a number to choose its form by.',
    );
  }

  /** `NOUN.FIELD`, `ID/RECORD.FIELD`, `game.KEY` or `tables.NAME`, each followed by any further keys. */
  #valueAt(path: string, { entry }: TextFilling): unknown {
    const [start = '', ...keys] = path.split('.');
    const [id = '', ...record] = start.split('/');
    const from = (root: unknown) => follow(root, keys, start, this.#view);
    if (record.length > 0) {
      this.strays++;
      return from(this.#records.target(findEntry(this.game, id, record.join('/'))));
    }
    if (start === 'game') return from(this.#records.gameValues);
    if (start === 'tables') return from(this.#records.gameValues.tables);
    if (entry && NOUNS.includes(start) && keys.length > 0) return from(this.#records.own(entry));
    const paths = 'ID/RECORD.FIELD, game.KEY or tables.NAME.KEY';
    if (!entry && NOUNS.includes(start))
      throw new Fault('broken-reference', `this text belongs to no ${start}`, `Write ${paths}.`);
    const isField = entry && Object.hasOwn(entry.fields, start);
    const hint = isField ? `Write {value card.${path}}.` : `Write ${entry ? 'card.FIELD, ' : ''}${paths}.`;
    throw new Fault('broken-reference', `${quote(path)} is not the path of a value`, hint);
  }

  /** A value as it prints: a list with commas, and a record by its name. An edition translates each item. */
  #words(value: unknown, filling: TextFilling, path?: string): unknown {
    if (Array.isArray(value))
      return madeFrom(
        value.map((item) => this.#words(item, filling, path)),
        (items) => items.map(printed).join(', '),
      );
    if (value instanceof Unknown) return new Unknown(shownOf(this.#words(value.shown, filling, path)));
    const { use, entry } = filling;
    const text = isFields(value) ? (value.name ?? printed(settled(value))) : value;
    if (typeof text === 'object') return this.#words(text, filling, path);
    if (!use || typeof text !== 'string') return text;
    const keys = path?.split(/[./]/);
    const isOwn = entry && NOUNS.includes(keys?.[0] as string);
    const place = isOwn
      ? this.#view.useOf(entry, keys?.[1] ?? '', this.#records.componentOf(entry))
      : { ...use, entry: undefined, path: keys ?? use.path };
    return this.say(text, () => place);
  }
}

const joined = (parts: unknown[]) => madeFrom(parts, (shown) => shown.map(printed).join(''));
