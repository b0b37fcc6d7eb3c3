import {
  COLLECTION_STYLE,
  EVENT_ID,
  type Event,
  getScalarValue,
  type MappingEvent,
  SCALAR_STYLE,
  type ScalarEvent,
} from 'js-yaml';
import type { Code } from '../../model/diagnostics/codes.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';
import type { Key } from '../../model/diagnostics/origin.ts';
import { asNumber, blanksOf, type Fields, isFields, noteBlank, scalarFrom, type Value } from '../../model/value.ts';
import { quotingHint } from './repair.ts';

export interface Slip {
  code: Code;
  offset: number;
  message: string;
  hint: string;
}

export type Offsets = WeakMap<object, Map<Key, { key: number; value: number }>>;

const GLUED_COMMENT = /[ \t]+#[^\s#]/y;
const COMMENT_AS_VALUE = /["']? *:[ \t]+(?=#[^\s#])/y;
const COMMENT_AS_ITEM = /^ *- +(?=#[^\s#])/gm;
const BARE_BLOCK_HEAD = /[|>][-+]?\d[-+]? *$/;
/** A long text that is aliased counts as one value for each so many characters. */
const CHARACTERS_A_VALUE = 50;
const UNSPACED_KEY = /^[\p{L}_][\p{L}\p{N}_-]*:\S/u;
const COLON = /["']?\s*:/y;

/** Turns YAML events into values, and catches the places where YAML would change a designer's text in silence. */
export class Builder {
  readonly slips: Slip[] = [];
  /** The offset of the node last begun. */
  offset = 0;
  #next = 0;
  #made = 0;
  #aliased = 0;
  #depth = 0;
  /** The greatest depth reached within the node being read, aliases included. */
  #deepest = 0;
  readonly #anchors = new Map<string, { value: Value | undefined; size: number; height: number; unusedAt?: number }>();

  /** With `offsets`, also records where each value is. */
  constructor(
    readonly text: string,
    readonly events: Event[],
    readonly offsets?: Offsets,
  ) {}

  build(): Value | undefined {
    let root: Value | undefined;
    while (this.#next < this.events.length) {
      this.#next++;
      const start = this.#startOfNext();
      const value = this.#node();
      this.#next++;
      if (root === undefined) root = value;
      else if (value !== undefined)
        this.#slip(
          'yaml-syntax',
          start,
          'a second document starts here, and would be ignored',
          'Remove the --- line above, or move what follows to its own file.',
        );
    }
    for (const { unusedAt } of this.#anchors.values()) {
      if (unusedAt !== undefined)
        this.#needsQuotes(unusedAt, 'YAML takes a word that starts with & as a label, and drops it');
    }
    return root;
  }

  #startOfNext(): number {
    const event = this.events[this.#next] as Event;
    if (event.type === EVENT_ID.SCALAR && event.valueStart >= 0) {
      const isQuoted = event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
      this.offset = event.valueStart - Number(isQuoted);
    } else if (event.type === EVENT_ID.ALIAS) this.offset = event.anchorStart - 1;
    else if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) this.offset = event.start;
    return this.offset;
  }

  #node(key?: string): Value | undefined {
    const event = this.events[this.#next++] as Event;
    if (event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) return undefined;
    if (event.type === EVENT_ID.ALIAS) return this.#alias(event.anchorStart, event.anchorEnd);
    const madeBefore = this.#made++;
    const deepestBefore = this.#deepest;
    this.#deepest = ++this.#depth;
    if (event.tagStart >= 0 && this.text.slice(event.tagStart, event.tagEnd) !== '!!str') {
      this.#needsQuotes(event.tagStart, 'YAML takes a word that starts with ! as a tag, and drops it');
    }
    let value: Value | undefined;
    if (event.type === EVENT_ID.SCALAR) value = this.#scalar(event, key);
    else value = event.type === EVENT_ID.MAPPING ? this.#mapping(event) : this.#sequence();
    if (typeof value === 'string') this.#made += Math.floor(value.length / CHARACTERS_A_VALUE);
    const height = this.#deepest - --this.#depth;
    this.#deepest = Math.max(this.#deepest, deepestBefore);
    if (event.anchorStart >= 0) {
      const unusedAt = event.type === EVENT_ID.SCALAR ? event.anchorStart - 1 : undefined;
      this.#anchors.set(this.text.slice(event.anchorStart, event.anchorEnd), {
        value,
        size: this.#made - madeBefore,
        height,
        unusedAt,
      });
    }
    return value;
  }

  #alias(start: number, end: number): Value | undefined {
    const anchor = this.#anchors.get(this.text.slice(start, end));
    if (!anchor) {
      this.#needsQuotes(
        start - 1,
        'YAML takes a word that starts with * as an alias, and no anchor above has that name',
      );
      return this.text.slice(start - 1, end);
    }
    anchor.unusedAt = undefined;
    this.#made += anchor.size;
    this.#aliased += anchor.size;
    checkLimit(this.#aliased, LIMITS.aliasedValues, 'values made by aliases', 'Use fewer aliases of aliases.');
    this.#deepest = Math.max(this.#deepest, this.#depth + anchor.height);
    checkLimit(this.#deepest, LIMITS.nesting, 'levels of nesting', 'Use fewer aliases of aliases.');
    return anchor.value;
  }

  #scalar(event: ScalarEvent, key?: string): Value | undefined {
    if (event.valueStart < 0) return undefined;
    const typed = getScalarValue(this.text, event);
    if (event.style !== SCALAR_STYLE.PLAIN) return typed.trim() === '' ? this.#checkEmptyBlock(event) : typed;
    if (this.#matches(GLUED_COMMENT, event.valueEnd) && asNumber(typed) === undefined) {
      const message = `YAML takes everything from # on as a comment, leaving ${quote(typed)}`;
      const rest = this.text.slice(event.valueEnd, this.#endOfLine(event.valueEnd));
      if (this.#endOfLine(event.valueStart) >= event.valueEnd) this.#needsQuotes(event.valueStart, message);
      else
        this.#slip('needs-quotes', event.valueEnd, message, `Put the text in quotes: ${JSON.stringify(typed + rest)}`);
    }
    return (typed === '~' || typed === 'null') && key !== 'name' ? undefined : scalarFrom(typed);
  }

  /** YAML reads `>3` as the header of an empty block of text. */
  #checkEmptyBlock({ valueStart }: ScalarEvent): undefined {
    const end = this.text[valueStart - 1] === '\n' ? valueStart - 1 : valueStart;
    const start = Math.max(0, end - 20);
    const head = BARE_BLOCK_HEAD.exec(this.text.slice(start, end));
    if (head) this.#needsQuotes(start + head.index, 'YAML takes > or | at the start as the head of a block of lines');
  }

  #sequence(): Value[] {
    const list: Value[] = [];
    while (this.events[this.#next]?.type !== EVENT_ID.POP) {
      const start = this.#startOfNext();
      const item = this.#node();
      if (item !== undefined) {
        this.#record(list, list.length, start, start);
        list.push(item);
      } else this.#checkEmptyItem(start);
    }
    this.#next++;
    return list;
  }

  /** An empty item has no offset of its own, so this looks between its neighbours. */
  #checkEmptyItem(after: number): void {
    COMMENT_AS_ITEM.lastIndex = this.text.lastIndexOf('\n', after) + 1;
    let ahead = this.#next;
    const startOf = (event?: Event) =>
      (event && ('start' in event ? event.start : 'valueStart' in event ? event.valueStart : -1)) ?? Infinity;
    while (startOf(this.events[ahead]) < 0 && ahead < this.#next + LIMITS.nesting) ahead++;
    const between = this.text.slice(0, Math.max(0, startOf(this.events[ahead])));
    if (COMMENT_AS_ITEM.test(between))
      this.#needsQuotes(COMMENT_AS_ITEM.lastIndex, 'YAML takes everything from # on as a comment, leaving nothing');
  }

  #mapping(event: MappingEvent): Value {
    const map: Fields = {};
    const merged: Fields[] = [];
    let previous = -1;
    while (this.events[this.#next]?.type !== EVENT_ID.POP) {
      const keyStart = this.#startOfNext();
      const keyEvent = this.events[this.#next] as Event;
      if (keyEvent.type !== EVENT_ID.SCALAR) {
        this.#needsQuotes(event.start, 'YAML takes text that starts with { as a map');
        const inner = this.#node();
        this.#node();
        // An unquoted {{name}} is read as the text that was meant, so that it causes no further problems.
        if (typeof inner === 'string' && previous < 0 && this.events[this.#next]?.type === EVENT_ID.POP) {
          this.#next++;
          return `{${inner}}`;
        }
        continue;
      }
      this.#next++;
      const key = getScalarValue(this.text, keyEvent);
      const valueStart = this.#startOfNext();
      const value = this.#node(key);
      if (value === undefined && event.style === COLLECTION_STYLE.FLOW && !this.#matches(COLON, keyEvent.valueEnd)) {
        if (previous < 0 && this.events[this.#next]?.type === EVENT_ID.POP) {
          this.#next++;
          return `{${key}}`;
        }
        const cut = this.text.slice(previous < 0 ? keyStart : previous, keyEvent.valueEnd);
        if (UNSPACED_KEY.test(key))
          this.#slip(
            'yaml-syntax',
            keyStart,
            'YAML needs a space after the colon of a key',
            `Write ${key.replace(':', ': ')}. If it is part of the text before it, put that in quotes.`,
          );
        else
          this.#slip(
            'needs-quotes',
            keyStart,
            `inside { }, a comma ends the text, so ${quote(key)} would be lost`,
            `Put the text in quotes: ${JSON.stringify(cut)}`,
          );
      } else if (value === undefined) {
        noteBlank(map, key);
        if (this.#matches(COMMENT_AS_VALUE, keyEvent.valueEnd)) {
          this.#needsQuotes(
            COMMENT_AS_VALUE.lastIndex,
            'YAML takes everything from # on as a comment, leaving nothing',
          );
        }
      } else if (key === '<<') {
        merged.push(...[value].flat().filter(isFields));
        if (![value].flat().every(isFields))
          this.#slip('bad-value', valueStart, '<< copies the keys of a map, and this is not one', 'Write `<<: *NAME`.');
      } else if (key === '__proto__')
        this.#slip('unknown-key', keyStart, '__proto__ cannot be a key', 'Choose another name.');
      else if (Object.hasOwn(map, key))
        this.#slip(
          'duplicate-key',
          keyStart,
          `${quote(key)} is given twice`,
          'Remove one of them. If a new record starts here, put "- " before it.',
        );
      else {
        map[key] = value;
        this.#record(map, key, keyStart, valueStart);
      }
      previous = valueStart;
    }
    this.#next++;
    for (const [key, value] of merged.flatMap(Object.entries))
      if (!Object.hasOwn(map, key) && !blanksOf(map).includes(key)) map[key] = value;
    return map;
  }

  #record(parent: object, child: Key, key: number, value: number): void {
    if (!this.offsets) return;
    this.offsets.set(parent, (this.offsets.get(parent) ?? new Map()).set(child, { key, value }));
  }

  #matches(pattern: RegExp, offset: number): boolean {
    pattern.lastIndex = offset;
    return pattern.test(this.text);
  }

  #needsQuotes(offset: number, message: string): void {
    const start = this.text.lastIndexOf('\n', offset) + 1;
    this.#slip(
      'needs-quotes',
      offset,
      message,
      quotingHint(this.text.slice(start, this.#endOfLine(offset)), offset - start),
    );
  }

  #endOfLine(offset: number): number {
    const end = this.text.indexOf('\n', offset);
    return end < 0 ? this.text.length : end;
  }

  #slip(code: Code, offset: number, message: string, hint: string): void {
    this.slips.push({ code, offset, message, hint });
  }
}
