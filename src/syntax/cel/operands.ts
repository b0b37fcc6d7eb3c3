import type { ASTNode } from '@marcbachmann/cel-js';
import { composed } from '../../model/names.ts';
import { isProse } from '../../model/project/field-names.ts';
import { MAKING } from './meter.ts';
import { ValueShape } from './shape.ts';
import { type CelFrame, outermost, type Term } from './term.ts';
import { Absent, badExpression, truth } from './values.ts';

export function literalOf({ args }: ASTNode): unknown {
  if (typeof args === 'string') return composed(args);
  if (typeof args !== 'object') return typeof args === 'bigint' ? Number(args) : args;
  throw badExpression(
    'null, bytes and unsigned numbers have no use here',
    'Ask whether a field is there with has(...).',
  );
}

export const constant = (value: unknown): Term => ({ run: () => value, slot: Infinity });

/** A function of all its arguments, so absent if any of them is. */
export function applied(args: readonly Term[], apply: (values: unknown[], frame: CelFrame) => unknown): Term {
  return {
    run(frame) {
      frame.meter.steps += MAKING + args.length;
      const values = args.map((arg) => arg.run(frame));
      return values.find((value) => value instanceof Absent) ?? apply(values, frame);
    },
    slot: outermost(args),
  };
}

/** `term`, but an absent result records what a person would expect it to be, in `seems`. */
export function seeming(term: Term, seems: (absent: Absent) => Absent['seems']): Term {
  return {
    ...term,
    run(frame) {
      const value = term.run(frame);
      return value instanceof Absent ? new Absent(value.field, seems(value)) : value;
    },
  };
}

/** A field that lists values may hold a lone one. That is a list of one, so "Free" is not in "Freezing". */
export function listed(term: Term): Term {
  if (!term.shape?.values.some(Array.isArray)) return term;
  return {
    ...term,
    run(frame) {
      const value = term.run(frame);
      return typeof value === 'object' || isProse(value) ? value : [value];
    },
  };
}

/** `||` is settled by a true and `&&` by a false, on either side, even where the other side is absent. */
export function logical(settles: boolean, left: Term, right: Term): Term {
  const explain = (term: Term, frame: CelFrame) => (term.run(frame) === true ? [] : (term.explain?.(frame) ?? []));
  return {
    run(frame) {
      frame.meter.steps++;
      const a = left.run(frame);
      if (!(a instanceof Absent) && truth(a) === settles) return settles;
      const b = right.run(frame);
      if (a instanceof Absent && b instanceof Absent) return (a.seems === true) === settles ? a : b;
      return b instanceof Absent || truth(b) === settles ? b : a;
    },
    explain: (frame) => explain(!settles && left.run(frame) !== true ? left : right, frame),
    slot: outermost([left, right]),
  };
}

export function conditional(test: Term, yes: Term, no: Term): Term {
  return {
    run(frame) {
      frame.meter.steps++;
      const found = test.run(frame);
      return found instanceof Absent ? found : (truth(found) ? yes : no).run(frame);
    },
    shape: ValueShape.union([yes.shape, no.shape]),
    slot: outermost([test, yes, no]),
  };
}

/** What depends on no record or loop variable is worked out once for each table of players. */
export function oncePerTable(term: Term): Term {
  if (term.slot < Infinity) return term;
  let known: { globals: unknown; value: unknown } | undefined;
  return {
    ...term,
    run(frame) {
      if (known?.globals !== frame.globals) known = { globals: frame.globals, value: term.run(frame) };
      return known.value;
    },
  };
}
