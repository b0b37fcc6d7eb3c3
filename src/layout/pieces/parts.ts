import type { BoxFault } from '../../engine/box.ts';
import type { Loop, TemplateScope } from '../../engine/template/evaluator.ts';
import { Evaluator, loopOf } from '../../engine/template/evaluator.ts';
import type { Bound, Formula, Reads } from '../../engine/template/formula.ts';
import { FormulaCompiler } from '../../engine/template/formula.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit } from '../../model/diagnostics/limits.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import { within } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import { findEntries } from '../../model/project/directory.ts';
import { isInPlay } from '../../model/project/entry.ts';
import type { PART_KINDS, PartSource } from '../../model/project/pieces.ts';
import type { RecordView } from '../../model/project/record-view.ts';
import type { Fields, Value } from '../../model/value.ts';
import { asNumber, listOrRange, printed } from '../../model/value.ts';
import { hasHandlebars } from '../../syntax/interpolation.ts';
import type { LayoutContext } from '../context.ts';

/** One part of a mat or form, filled in for one record. */
export interface FormPart {
  kind: (typeof PART_KINDS)[number];
  /** What was typed for its kind: the words, a length or an id. */
  value: string;
  label: string;
  /** The labels of its tick boxes, cells or columns. */
  labels: string[];
  /** The labels of a table's rows. */
  rows: string[];
  lines?: number;
  size?: string;
  children: FormPart[];
  /** The record's fields that it reads. */
  fields: string[];
  origin: Origin;
}

interface CompiledPart extends Pick<PartSource, 'kind' | 'lines' | 'origin'> {
  loop?: Loop;
  value?: Formula;
  label?: Formula;
  size?: Formula;
  rows?: Formula;
  children: CompiledPart[];
}

/** A component's `parts`, ready to fill for each of its records. */
export interface PartList extends Reads {
  parts: CompiledPart[];
}

const MOST_PARTS = 2000;
/** The keys whose values print. The others hold a length, an id or a list to loop over. */
const PRINTED_KEYS = ['label', 'heading', 'text', 'ticks', 'track', 'table', 'rows'];

export async function compileParts(
  sources: readonly PartSource[],
  component: Component,
  context: LayoutContext,
): Promise<PartList> {
  const { view, problems } = context;
  const formulas = new FormulaCompiler(context);
  const words = { path: [component.id, 'parts'], subject: { component } };
  const compile = async (source: PartSource, outer: Bound): Promise<CompiledPart> => {
    const { kind, lines, origin, count } = source;
    const bound = new Map(outer);
    const formula = (typed: Value | undefined, key: string) =>
      typed === undefined
        ? undefined
        : formulas.compile(typed, within(origin, key), bound, PRINTED_KEYS.includes(key) ? { words } : {});
    const each = source.each && (problems.attempt(within(origin, 'each'), () => listNamed(source.each, view)) ?? []);
    const loop = loopOf(
      await formula(each, 'each'),
      await formula(count > 1 ? count : undefined, 'count'),
      'item',
      bound,
    );
    const [value, label, size, rows] = await Promise.all([
      formula(source.value, kind),
      formula(source.label, 'label'),
      formula(source.size, 'size'),
      formula(source.rows, 'rows'),
    ]);
    const children = await Promise.all(source.children.map((child) => compile(child, bound)));
    return { kind, lines, origin, loop, value, label, size, rows, children };
  };
  const parts = await Promise.all(sources.map((source) => compile(source, new Map())));
  return { parts, reads: formulas.reads, paths: formulas.paths };
}

/** A plain word under `each` is the id of a component or table. */
function listNamed(each: Value | undefined, view: RecordView): Value | undefined {
  if (typeof each !== 'string' || hasHandlebars(each) || listOrRange(each)[0] !== each) return each;
  if (!view.game.directory.has(each) && Object.hasOwn(view.tables, each)) return view.tables[each];
  const entries = findEntries(view.game, each).filter((entry) => isInPlay(entry));
  return entries.map((entry) => ({ ...(view.fields(entry) as Fields), name: view.sourceName(entry) }));
}

export function fillParts({ parts }: PartList, scope: TemplateScope): { parts: FormPart[]; faults: BoxFault[] } {
  const evaluator = new Evaluator(MOST_PARTS, 'parts, lines and cells on one piece');
  const fillAll = (list: CompiledPart[], outer: TemplateScope): FormPart[] =>
    list.flatMap((part) =>
      (part.loop ? evaluator.turns(part.loop, outer, 0) : [outer]).flatMap((turn) => fill(part, turn) ?? []),
    );
  const fill = ({ kind, lines, origin, ...part }: CompiledPart, turn: TemplateScope): FormPart | undefined => {
    if (evaluator.isSpent) return undefined;
    const [value, label, size] = [part.value, part.label, part.size].map((one) => one && evaluator.value(one, turn));
    try {
      const labels = ['ticks', 'track', 'table'].includes(kind) ? labelsOf(value, kind === 'ticks') : [];
      const rows = labelsOf(part.rows && evaluator.value(part.rows, turn), false);
      evaluator.spend(1 + labels.length + rows.length + (lines ?? 0));
      const texts = { value: printed(value), label: printed(label), size: part.size && printed(size) };
      const fields = [part.value, part.label, part.rows, part.loop?.formula].flatMap((one) => one?.blame.fields ?? []);
      return { kind, lines, origin, fields, labels, rows, ...texts, children: fillAll(part.children, turn) };
    } catch (error) {
      return evaluator.note(error, { origin });
    }
  };
  const filled = fillAll(parts, scope);
  return { parts: evaluator.isSpent ? [] : filled, faults: evaluator.faults };
}

function labelsOf(value: unknown, isCounted: boolean): string[] {
  const count = isCounted ? asNumber(value) : undefined;
  if (count === undefined) return value === undefined ? [] : listOrRange(value as Value).map(printed);
  if (!Number.isInteger(count) || count < 0)
    throw new Fault('bad-value', `there cannot be ${count} tick boxes`, 'Give a whole number, or a list of labels.');
  checkLimit(count, MOST_PARTS, 'tick boxes', 'Use fewer.');
  return Array(count).fill('');
}
