import { composed, slug } from '../../model/names.ts';
import type { Entry } from '../../model/project/entry.ts';
import { mayName } from '../../model/project/field-names.ts';

/** Whether a record's id may be made from this field. */
export const isNaming = (field: string) => field === 'id' || mayName(field);

/** A name that can stand in any reference as it is. */
const SIMPLE_NAME = /^\p{L}[\p{L}\p{M}\p{N} -]*(?<! )$/u;
const LITERAL = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'/g;
const LITERALS = `(?:(?:${LITERAL.source.replace(/\((?!\?)/g, '(?:')})|\\[[^[\\]]*\\])`;
const FIELD = '[\\p{L}\\p{N}_-]+';
/** `card.name == "A"`, `card.id in ["a", "b"]`, and Handlebars' `eq name "A"`. */
const FIELD_FIRST = new RegExp(
  `((?:\\.(${FIELD})|\\[["'](${FIELD})["']\\])\\s*(?:[=!]=|in)\\s*|[({](?:eq|ne) +(?:${FIELD}\\.)?(${FIELD}) +)(${LITERALS})`,
  'gu',
);
/** `"A" == card.name`, and `"a" in card.allies`. */
const FIELD_LAST = new RegExp(`(${LITERALS})(\\s*(?:[=!]=|in)\\s*(?:${FIELD}\\.)+(${FIELD}))`, 'gu');
const FILTER = /(\s)([^\s=]+)(\s*=\s*)(?:"([^"]*)"|([^\s}]+))/g;

export const escapedForPattern = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Which fields hold a record's id or name in the place that is being looked at. */
export type NamesRecord = (field: string, old: Entry) => boolean;

/** Some records of one component, as they were and as they are, and what that makes of each way of referring to them. */
export class Renaming {
  readonly #byId = new Map<string, Entry>();
  readonly #byName = new Map<string, Entry>();
  readonly #inBraces: RegExp;
  readonly #bare: RegExp;

  constructor(
    readonly component: string,
    readonly renamed: ReadonlyMap<Entry, Entry>,
    readonly before: readonly Entry[],
    readonly after: readonly Entry[],
  ) {
    for (const old of renamed.keys()) {
      this.#byId.set(old.id, old);
      this.#byName.set(slug(old.name), old);
    }
    const name = escapedForPattern(component);
    this.#inBraces = new RegExp(
      `(?<!\\\\)(\\{\\s*(?:(value|count|plural)\\s+)?${name}/)([^{}\\n]+(?=\\})|[^{}\\n.]+(?=\\.))`,
      'g',
    );
    this.#bare = new RegExp(`((?<![\\p{L}\\p{N}_./{-]|(?:value|count|plural) )${name}/)([^{}[\\](),"#\\n]+)`, 'gu');
  }

  /** What a reference by id or by name must now say. */
  reference(typed: string): string {
    const old = this.#target(typed);
    const now = old && this.renamed.get(old);
    if (!old || !now) return typed;
    if (composed(typed) === old.id) return now.id;
    const isOwn = this.after.every((other) => other === now || other.name !== now.name);
    if (isOwn && slug(now.name) === slug(old.name)) return typed;
    return isOwn && typed !== slug(typed) && SIMPLE_NAME.test(now.name) ? now.name : now.id;
  }

  /** What a value that is compared with `field` must now be. */
  compared(field: string, typed: string, names: NamesRecord): string {
    const old = this.#target(typed);
    if (!old || !names(field, old)) return typed;
    if (field !== 'name' && field !== 'title') return this.reference(typed);
    return composed(typed) === composed(old.name) ? (this.renamed.get(old) as Entry).name : typed;
  }

  /** A text with its references, and the expressions in it, brought up to date. */
  inText(text: string, names: NamesRecord): string {
    const referring = !text.includes(`${this.component}/`)
      ? text
      : text.replace(this.#inBraces, (_, start: string, verb: string | undefined, rest: string) => {
          const end = verb === 'count' ? /\s+[^\s=]+\s*=|\s*$/ : verb ? /\.|\s*$/ : /\s*$/;
          return start + this.#upTo(rest, rest.search(end));
        });
    const counting = !text.includes('{count')
      ? referring
      : referring.replace(/\{count\s+([^\s/}]+)[^{}]*\}/g, (token, id: string) =>
          token.replace(FILTER, (all, space, field, equals, quoted, bare) => {
            const now = this.inFilter(id, field, quoted ?? bare, names);
            if (now === (quoted ?? bare)) return all;
            return `${space}${field}${equals}${quoted !== undefined || /\s/.test(now) ? `"${now}"` : now}`;
          }),
        );
    return /[=!]=|\bin\b|[({](eq|ne) /.test(text) && /["']/.test(text)
      ? this.#inExpressions(counting, names)
      : counting;
  }

  /** A filter of the component `from` compares loosely, so an id stands for a name. */
  inFilter(from: string, field: string, typed: string, names: NamesRecord): string {
    const old = this.#target(typed);
    if (!old || !(isNaming(field) ? from === this.component : names(field, old))) return typed;
    const { name } = this.renamed.get(old) as Entry;
    return mayName(field)
      ? typed !== slug(typed) && SIMPLE_NAME.test(name)
        ? name
        : slug(name)
      : this.reference(typed);
  }

  /** `ID/RECORD` with no braces round it, as a figure or a picture in a rulebook has it. */
  inFigure(text: string): string {
    return text.replace(
      this.#bare,
      (_, start: string, rest: string) => start + this.#upTo(rest, rest.search(/'?\s*$/)),
    );
  }

  /** A catalogue's name for a place, such as `ID/RECORD/FIELD`. */
  inPlace(place: string): string {
    const [component, id = '', ...rest] = place.split('/');
    const old = component === this.component ? this.#byId.get(id) : undefined;
    return old ? [component, this.renamed.get(old)?.id, ...rest].join('/') : place;
  }

  #upTo(text: string, end: number): string {
    return this.reference(text.slice(0, end)) + text.slice(end);
  }

  /** The renamed record that `typed` meant. An id comes before a name, and a name that two had means neither. */
  #target(typed: string): Entry | undefined {
    const byId = this.#byId.get(composed(typed));
    const old = byId ?? this.#byName.get(slug(typed));
    if (byId || !old) return old;
    const isOthers = (other: Entry) =>
      other !== old && (other.name === old.name || other.id === typed || other.id === slug(typed));
    return this.before.some(isOthers) ? undefined : old;
  }

  #inExpressions(text: string, names: NamesRecord): string {
    const retyped = (field: string, literals: string) =>
      literals.replace(LITERAL, (all, double, single) => {
        const old = (double ?? single).replace(/\\(.)/g, '$1');
        const now = this.compared(field, old, names);
        const sign = all[0] as string;
        return now === old
          ? all
          : sign + now.replaceAll('\\', '\\\\').replaceAll(sign, `\\${sign}`).replaceAll('\n', '\\n') + sign;
      });
    return text
      .replace(
        FIELD_FIRST,
        (_, start, dotted, indexed, bare, literals) => start + retyped(dotted ?? indexed ?? bare, literals),
      )
      .replace(FIELD_LAST, (_, literals, rest, field) => retyped(field, literals) + rest);
  }
}
