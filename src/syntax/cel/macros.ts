import type { ASTNode } from '@marcbachmann/cel-js';
import type { ValueShape } from './shape.ts';
import { type CelFrame, type Compile, outermost, type Term, type Variable } from './term.ts';
import { Absent, badExpression, isMatch, itemsOf, type Skipped, truth } from './values.ts';

type Body = (item: unknown) => unknown;

const LOOPS = {
  all(items: unknown[], test: Body) {
    let result: unknown = true;
    for (const item of items) {
      const found = test(item);
      if (found instanceof Absent) result = result instanceof Absent && !result.seems ? result : found;
      else if (!truth(found)) return false;
    }
    return result;
  },
  exists(items: unknown[], test: Body, skipped: Skipped) {
    // Skipped items are reported only if no item matches.
    const passed: Skipped = new Map();
    if (items.some((item) => isMatch(test(item), item, passed))) return true;
    for (const [item, field] of passed) skipped.set(item, field);
    return false;
  },
  exists_one: (items: unknown[], test: Body, skipped: Skipped) => LOOPS.filter(items, test, skipped).length === 1,
  filter: (items: unknown[], test: Body, skipped: Skipped): unknown[] =>
    items.filter((item) => isMatch(test(item), item, skipped)),
  map(items: unknown[], change: Body) {
    const results = items.map(change);
    return results.find((result) => result instanceof Absent) ?? results;
  },
};

export const MACROS = [...Object.keys(LOOPS), 'bind'];

/** `LIST.all(x, ...)` and its kin, and `cel.bind(x, VALUE, ...)`. */
export function compileMacro(
  name: string,
  receiver: ASTNode,
  [variable, ...rest]: ASTNode[],
  variables: readonly Variable[],
  compile: Compile,
): Term {
  const counts = { bind: [2], map: [1, 2] }[name] ?? [1];
  if (variable?.op !== 'id' || !counts.includes(rest.length)) {
    const example = name === 'bind' ? 'cel.bind(x, card.cost * 2, x > 3)' : `kit.ID.${name}(c, c.cost > 1)`;
    throw badExpression(`${name} needs a variable's name and then an expression`, `Write it as in ${example}.`);
  }
  const slot = variables.length + 1;
  const inner = (node: ASTNode | undefined, shape?: ValueShape) =>
    compile(node as ASTNode, [...variables, { name: variable.args, slot, shape }]);
  if (name === 'bind') {
    const value = compile(rest[0] as ASTNode, variables);
    return binding(value, inner(rest[1], value.shape), slot);
  }
  let source = compile(receiver, variables);
  if (rest.length === 2) source = loop('filter', source, inner(rest[0], source.shape?.item), slot);
  return loop(name as keyof typeof LOOPS, source, inner(rest.at(-1), source.shape?.item), slot);
}

/** The outermost slot that the macro reads, apart from its own variable's `slot`. */
function outerSlot(source: Term, body: Term, slot: number): number {
  return body.slot < slot ? outermost([source, body]) : source.slot;
}

function binding(value: Term, body: Term, slot: number): Term {
  const enter = (frame: CelFrame) => {
    frame.slots[slot] = value.run(frame);
    return frame;
  };
  return {
    run: (frame) => body.run(enter(frame)),
    explain: (frame) => body.explain?.(enter(frame)) ?? [],
    shape: body.shape,
    slot: outerSlot(value, body, slot),
  };
}

function loop(name: keyof typeof LOOPS, source: Term, body: Term, slot: number): Term {
  const runOn = (frame: CelFrame) => (item: unknown) => {
    frame.meter.spend(2);
    frame.slots[slot] = item;
    return body.run(frame);
  };
  const iterate = LOOPS[name];
  const term: Term = {
    run(frame) {
      const items = source.run(frame);
      if (items instanceof Absent) return name === 'all' ? new Absent(items.field, true) : items;
      return iterate(itemsOf(items, frame.meter), runOn(frame), frame.skipped);
    },
    shape: name === 'filter' ? source.shape?.item.listed : name === 'map' ? body.shape?.listed : undefined,
    slot: outerSlot(source, body, slot),
  };
  if (name !== 'all') return term;
  term.explain = (frame) => {
    const items = source.run(frame);
    return [...new Set(items instanceof Absent ? [] : itemsOf(items, frame.meter))].flatMap((culprit) => {
      const result = runOn(frame)(culprit);
      if (result === true) return [];
      const detail = result instanceof Absent ? `there is no ${result.field}` : body.explain?.(frame)[0]?.detail;
      return { culprit, detail };
    });
  };
  return term;
}
