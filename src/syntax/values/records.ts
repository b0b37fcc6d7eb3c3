import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { type Origin, within } from '../../model/diagnostics/origin.ts';
import { recordSets } from '../../model/project/board.ts';
import type { Component } from '../../model/project/component.ts';
import { type Entry, originOfField, plainEntry } from '../../model/project/entry.ts';
import { suppliesOf } from '../../model/project/project.ts';
import type { RecordView } from '../../model/project/record-view.ts';
import { SIDE_FIELDS, variantOf } from '../../model/project/sides.ts';
import { seenIn, shownOf, Unknown } from '../../model/unknown.ts';
import { type Fields, isFields, own, type Value } from '../../model/value.ts';
import { memoized } from '../../support/memoized.ts';
import { mirror, overlaid } from './mirror.ts';
import { holdsValues } from './tokens.ts';

/** A text's place. `name` is how a value would refer to it. */
export interface TextPlace {
  entry?: Entry;
  field?: string;
  name: string;
  origin: Origin;
}

export interface TextFiller {
  /** `earlier` is what a derived text was before the fields that it is made from were filled in. */
  fill(text: string, place: TextPlace, earlier?: unknown): unknown;
  report(fault: Fault, place: TextPlace): void;
}

/** What is never printed. */
const UNPRINTED = ['id', 'count', 'notes', 'allow'];

/** A formula that gave nothing for what was typed may give something once that is filled in. */
const withDerived = (fields: Fields, { formulas }: Entry): Fields =>
  formulas
    ? { ...fields, ...Object.fromEntries(Object.keys(formulas).map((field) => [field, own(fields, field) as Value])) }
    : fields;

/** Whether a formula may name a field or a table. It errs towards yes. */
function mentions(formula: string, name: string): boolean {
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = wordsOf(formula.replaceAll('\\n', ' '));
  return wordsOf(name).every((word) => words.includes(word));
}

/** A game's records and tables as mirrors, in which each text is filled in when it is read. */
export class FilledRecords {
  readonly gameValues: Fields;
  readonly #owners: Map<Entry, Component>;
  readonly #hasValuedTables: boolean;
  readonly #tablesByFormula = new Map<string, Fields>();
  /** The maps in the tables, which stand for records. */
  readonly #rows = new Map<Entry, Fields>();
  /** The texts that are being worked out, from the outermost. */
  readonly #open: TextPlace[] = [];

  /** `view` gives all as it was typed. `homeOf` gives the records of the game that prints a component. */
  constructor(
    readonly view: RecordView,
    readonly filler: TextFiller,
    readonly homeOf: (component: Component) => FilledRecords,
  ) {
    const { game } = view;
    const gameValues: Fields = { ...view.gameValues, supplies: suppliesOf(game) };
    this.#owners = new Map(
      game.components.flatMap(recordSets).flatMap((set) => set.entries.map((entry) => [entry, set] as const)),
    );
    this.#hasValuedTables = holdsValues(game.data.tables);
    this.gameValues = mirror(gameValues, (key) => {
      const place = { name: key === 'tables' ? key : `game.${key}`, origin: within(game.origin, key) };
      return this.#filled(gameValues[key], place, key === 'tables');
    });
  }

  componentOf(entry: Entry): Component | undefined {
    return this.#owners.get(entry.variant?.of ?? entry);
  }

  /** Whether any of its fields may differ from what was typed. */
  isValued({ asTyped, fields, formulas }: Entry): boolean {
    return asTyped !== undefined || holdsValues(fields) || (this.#hasValuedTables && formulas !== undefined);
  }

  /** With references as they were typed. */
  readonly fields = memoized((entry: Entry): Fields => {
    const component = this.componentOf(entry);
    if (component && component.game !== this.view.game.id) return this.homeOf(component).fields(entry);
    const typed = this.view.typed(entry);
    if (!this.isValued(entry)) return typed;
    return mirror(withDerived(typed, entry), (field) => this.#field(entry, field, component));
  });

  /** As plain data, with just the fields that are `wanted` filled in. */
  settled(entry: Entry, wanted = (_field: string) => true): Fields {
    const typed = this.view.typed(entry);
    const mayChange = (field: string) => holdsValues(typed[field]) && !own(entry.formulas, field);
    const changing = [...Object.keys(typed).filter(mayChange), ...Object.keys(entry.formulas ?? {})];
    return overlaid({ ...typed }, this.fields(entry), changing.filter(wanted));
  }

  /** As a value reads it: with its id and count, and with each reference as the record that it points at. */
  readonly record = memoized((entry: Entry): Fields => {
    const seen = this.view.fields(entry);
    const fields = this.fields(entry);
    return mirror(withDerived(seen as Fields, entry), (key) => {
      if (key === 'id' || key === 'count') return seenIn(seen, key);
      const [value, target] = [seenIn(fields, key), own(entry.references, key)];
      if (!target || value instanceof Unknown) return value;
      return Array.isArray(target) ? target.map(this.target) : this.target(target);
    });
  });

  /** It prints as its name, though it may have no field of that name. */
  readonly target = memoized((entry: Entry): Fields => {
    const record = this.record(entry);
    if (Object.hasOwn(record, 'name')) return record;
    const name = this.view.sourceName(entry);
    const keys = Object.fromEntries([...Object.keys(record), 'name'].map((key) => [key, '']));
    return mirror({ ...this.view.typed(entry), ...keys }, (key) => (key === 'name' ? name : seenIn(record, key)));
  });

  #field(entry: Entry, field: string, component?: Component): unknown {
    const typed = seenIn(this.view.typed(entry), field);
    const isDerived = own(entry.formulas, field) !== undefined && !this.view.isHidden(field);
    // The marks of a track are records of their own.
    const isLeft = UNPRINTED.includes(field) || (field === 'marks' && component?.kind === 'board');
    if (isLeft || !(isDerived || holdsValues(typed))) return typed;
    const name = component ? `${component.id}/${this.view.id(entry)}.${field}` : field;
    const place = { entry, field, name, origin: originOfField(entry, field) };
    if (isDerived) return this.#working(place, () => this.#derived(place, typed));
    if (!SIDE_FIELDS.includes(field) || typed instanceof Unknown) return this.#filled(typed, place, !component);
    if (entry.variant) return seenIn(this.fields(entry.variant.of), field);
    const sideOf = (side: unknown, origin: Origin) => {
      if (!isFields(side)) return this.#filled(side, { ...place, origin });
      const fields = this.fields(variantOf(entry, side, 'name', origin));
      return mirror(side, (key) => seenIn(fields, key));
    };
    return Array.isArray(typed)
      ? mirror(typed, (index) => sideOf(typed[Number(index)], within(place.origin, Number(index))))
      : sideOf(typed, place.origin);
  }

  /** Its formula has run on what was typed, so it runs again on what that comes to. */
  #derived(place: TextPlace & { entry: Entry; field: string }, earlier: unknown): unknown {
    const entry = place.entry.variant?.of ?? place.entry;
    const source = JSON.stringify(own(this.componentOf(entry)?.data.derive as Fields, place.field) ?? '');
    const derived = Object.keys(entry.formulas ?? {});
    const later = derived.slice(derived.indexOf(place.field));
    const fields = this.settled(entry, (field) => !later.includes(field) && mentions(source, field));
    for (const field of later) delete fields[field];
    const report = (fault: Fault) => this.filler.report(fault, place);
    const value = own(entry.formulas, place.field)?.(fields, this.#tablesFor(source), report);
    if (!holdsValues(value) && !holdsValues(earlier)) return value;
    const text = shownOf(value);
    if (typeof text !== 'string') return this.#filled(value, { ...place, name: `${place.name} ` });
    const filled = this.filler.fill(text, place, shownOf(earlier));
    return value instanceof Unknown ? new Unknown(shownOf(filled)) : filled;
  }

  /** The tables, with those that a formula names filled in. */
  #tablesFor(formula: string): Fields {
    const { tables } = this.view;
    if (!this.#hasValuedTables) return tables;
    const named = () => Object.keys(tables).filter((name) => mentions(formula, name));
    const filled =
      this.#tablesByFormula.get(formula) ?? overlaid({ ...tables }, this.gameValues.tables as Fields, named());
    this.#tablesByFormula.set(formula, filled);
    return filled;
  }

  /** In the tables, each map is a record to the texts in it. */
  #filled(typed: unknown, place: TextPlace, isTable = false): unknown {
    if (!holdsValues(typed)) return typed;
    if (typed instanceof Unknown) return new Unknown(shownOf(this.#filled(typed.shown, place)));
    if (typeof typed === 'string') return this.#working(place, () => this.filler.fill(typed, place));
    const isRow = isTable && isFields(typed) && place.name !== 'tables';
    const entry = isRow ? plainEntry(typed, place.origin) : place.entry;
    const filled: Fields = mirror(typed as Fields, (key) => {
      const origin = within(place.origin, Array.isArray(typed) ? Number(key) : key);
      const inner = { entry, field: isRow ? key : place.field, name: `${place.name}.${key}`, origin };
      return this.#filled(seenIn(typed, key), inner, isTable);
    });
    if (isRow) this.#rows.set(entry as Entry, filled);
    return filled;
  }

  /** What `record.` reads in a text of this record, or of this row of a table. */
  own(entry: Entry): Fields {
    return this.#rows.get(entry) ?? this.record(entry);
  }

  #working(place: TextPlace, work: () => unknown): unknown {
    const open = this.#open;
    const start = open.findIndex(({ entry, name }) => entry === place.entry && name === place.name);
    if (start >= 0) {
      const circle = [...open.slice(start), place].map(({ name }) => name).join(' → ');
      throw new Fault('broken-reference', `these values go round in a circle: ${circle}`, 'Type one of them out.');
    }
    checkLimit(open.length, LIMITS.nesting, 'values that each read the next', 'Read the last one directly.');
    open.push(place);
    try {
      return work();
    } finally {
      open.pop();
    }
  }
}
