import type { ASTNode } from '@marcbachmann/cel-js';
import { plural, quote, suggest } from '../../model/diagnostics/message.ts';
import { composed } from '../../model/names.ts';
import { type Fields, isFields, own } from '../../model/value.ts';
import { FUNCTIONS, OPERATORS } from './functions.ts';
import { compileMacro, MACROS } from './macros.ts';
import type { Meter } from './meter.ts';
import { applied, conditional, constant, listed, literalOf, logical, oncePerTable, seeming } from './operands.ts';
import { ValueShape } from './shape.ts';
import { type CelFrame, outermost, type Term, type Variable } from './term.ts';
import { Absent, badExpression, describe, number, scalarText, truth } from './values.ts';

/** The names that an expression may use. */
export interface Vocabulary {
  globals: ReadonlyMap<string, ValueShape | undefined>;
  /** What the record may be called, such as `card`. */
  record?: { names: readonly string[]; shape: ValueShape };
  /** For `keywordsOf`, where the game has keywords. `of` gives undefined for what is not a record. */
  keywords?: { shape: ValueShape; of(record: unknown): string[] | undefined };
}

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', 'in'];
const KEEP_SHAPE = ['distinct', 'sort'];

/**
 * Turns CEL's syntax tree into closures. The library's own evaluator has no cost limit, keeps whole numbers apart
 * from fractions, and knows nothing of the values that a field allows.
 */
export class CelCompiler {
  /** The globals that it reads, and `kit.ID` for a component that it names. */
  readonly reads = new Set<string>();
  /** Comparisons with text that nothing has, where nothing says what is allowed. */
  readonly doubts: { shape: ValueShape; literal: string }[] = [];
  /** Comparisons with text that something has. Something else may have it in another spelling. */
  readonly matches: { shape: ValueShape; literal: string }[] = [];

  constructor(
    readonly source: string,
    readonly vocabulary: Vocabulary,
    readonly meter: Meter,
  ) {}

  compile = (node: ASTNode, variables: readonly Variable[]): Term => {
    const sub = (child: ASTNode) => this.compile(child, variables);
    switch (node.op) {
      case 'value':
        return constant(literalOf(node));
      case 'id':
        return this.#variable(node.args, variables);
      case '.':
      case '.?':
        return this.#member(node.args[0], node.args[1], variables);
      case '!_':
        return seeming(
          applied([sub(node.args)], ([value]) => !truth(value)),
          ({ seems }) => seems !== true,
        );
      case '-_':
        return applied([sub(node.args)], ([value]) => 0 - number(value));
      case '&&':
      case '||':
        return logical(node.op === '||', sub(node.args[0]), sub(node.args[1]));
      case '?:':
        return conditional(sub(node.args[0]), sub(node.args[1]), sub(node.args[2]));
      case 'list': {
        const items = node.args.map(sub);
        return {
          ...applied(items, (values) => values),
          shape: ValueShape.union(items.map(({ shape }) => shape))?.listed,
        };
      }
      case 'map':
        return applied(node.args.flat().map(sub), (values) =>
          Object.fromEntries(node.args.map((_, pair) => [scalarText(values[2 * pair]), values[2 * pair + 1]])),
        );
      case 'call':
        return oncePerTable(this.#call(node.args[0], node.args[1], variables));
      case 'rcall': {
        const [name, receiver, args] = node.args;
        if (MACROS.includes(name)) return oncePerTable(compileMacro(name, receiver, args, variables, this.compile));
        return oncePerTable(this.#call(name, [receiver, ...args], variables));
      }
      default:
        return this.#operator(node.op === '[?]' ? '[]' : node.op, node.args[0], node.args[1], variables);
    }
  };

  #variable(name: string, variables: readonly Variable[]): Term {
    const { globals, record } = this.vocabulary;
    const isRecord = record?.names.includes(name);
    const bound = variables.findLast((known) => known.name === name) ?? (isRecord ? { ...record, slot: 0 } : undefined);
    if (bound) {
      const { slot, shape } = bound;
      return { run: (frame) => frame.slots[slot], slot, shape };
    }
    if (globals.has(name)) {
      this.reads.add(name);
      return { run: (frame) => frame.globals[name], slot: Infinity, shape: globals.get(name) };
    }
    const known = [...variables.map((variable) => variable.name), ...(record?.names ?? []), ...globals.keys()];
    let hint = suggest(name, known, `Use ${known.join(', ')}; or, if it is text, write "${name}" in quotes.`);
    if (record?.shape.keys.has(name)) hint = `Write ${record.names[0]}.${name}.`;
    if (name === 'players') hint = 'Give the game `players`, such as 2-4. A derived field cannot depend on it.';
    throw badExpression(`${quote(name)} means nothing here`, hint);
  }

  #member(node: ASTNode, name: string, variables: readonly Variable[]): Term {
    const knewKit = this.reads.has('kit');
    const { run, slot, shape } = this.compile(node, variables);
    if (shape && shape.values.length > 0 && shape.values.every(Array.isArray)) {
      throw badExpression(
        `${shape.name} is a list, which has no ${name}`,
        `Use size(LIST), or LIST.map(x, x.${name}).`,
      );
    }
    const key = shape?.keyFor(name) ?? name;
    if (node.op === 'id' && node.args === 'kit') {
      if (!knewKit) this.reads.delete('kit');
      this.reads.add(`kit.${key}`);
    }
    const [dashed, absent] = [composed(key).replaceAll('_', '-'), new Absent(key)];
    return {
      run(frame) {
        frame.meter.steps++;
        const whole = run(frame);
        if (whole instanceof Absent) return whole;
        if (isFields(whole)) return own(whole as Fields, key) ?? own(whole as Fields, dashed) ?? absent;
        throw badExpression(`${describe(whole)} has no ${name}`, 'Only a record or a map has fields.');
      },
      slot,
      shape: shape?.member(key),
    };
  }

  #call(name: string, nodes: ASTNode[], variables: readonly Variable[]): Term {
    const args = nodes.map((node) => this.compile(node, variables));
    const [first, second] = args as [Term, Term];
    const slot = outermost(args);
    if (name === 'has' && args.length === 1) return { run: (frame) => !(first.run(frame) instanceof Absent), slot };
    if (name === 'orValue' && args.length === 2) {
      const run = (frame: CelFrame) => {
        const value = first.run(frame);
        return value instanceof Absent ? second.run(frame) : value;
      };
      return { run, slot, shape: nodes[1]?.op === 'list' ? first.shape : undefined };
    }
    if (name === 'keywordsOf' && args.length === 1) return this.#keywordsOf(first);
    const builtin = own(FUNCTIONS, name);
    if (!builtin) {
      const known = [...Object.keys(FUNCTIONS), ...MACROS, 'has', 'orValue', 'keywordsOf'];
      throw badExpression(
        `there is no such call to ${name}`,
        suggest(
          name,
          known.filter((other) => other !== name),
        ),
      );
    }
    const [least, most, run] = builtin;
    if (args.length < least || args.length > most) {
      const wanted = args.length < least ? `at least ${plural(least, 'value')}` : `at most ${plural(most, 'value')}`;
      throw badExpression(`${name} takes ${wanted}, not ${args.length}`, 'What comes before its dot is the first.');
    }
    if (name === 'contains' && first.shape?.values.some(Array.isArray)) this.#compare(first.shape.item, nodes[1]);
    const shape =
      name === 'flatten' ? first.shape?.item.item.listed : KEEP_SHAPE.includes(name) ? first.shape : undefined;
    const operands = name === 'size' || name === 'contains' ? args.with(0, listed(first)) : args;
    const term = { ...applied(operands, (values, frame) => run(values, frame.meter)), shape };
    return name === 'size' ? seeming(term, () => 0) : term;
  }

  #keywordsOf(record: Term): Term {
    const { keywords } = this.vocabulary;
    if (!keywords) throw badExpression('the game has no keywords', 'List them under `keywords` in the game.');
    const find = ([value]: unknown[]) => {
      const found = keywords.of(value);
      if (found) return found;
      throw badExpression(`${describe(value)} is not a record`, 'Give the whole record, as in keywordsOf(card).');
    };
    return { ...applied([record], find), shape: keywords.shape };
  }

  #operator(op: keyof typeof OPERATORS, leftNode: ASTNode, rightNode: ASTNode, variables: readonly Variable[]): Term {
    if (op === '[]' && rightNode.op === 'value' && typeof rightNode.args === 'string') {
      return this.#member(leftNode, rightNode.args, variables);
    }
    const [left, right] = [this.compile(leftNode, variables), this.compile(rightNode, variables)];
    if (op === '==' || op === '!=') {
      this.#compare(left.shape, rightNode);
      this.#compare(right.shape, leftNode);
    } else if (op === 'in') {
      this.#compare(right.shape?.item, leftNode);
      // A list of what is permitted may well name more than the records use.
      if (rightNode.op === 'list') for (const item of rightNode.args) this.#compare(left.shape, item, true);
    }
    const operate = OPERATORS[op];
    const operand = op === 'in' ? listed(right) : right;
    const literals = [leftNode, rightNode].map((node) => (node.op === 'value' ? literalOf(node) : undefined));
    const lacking = (absent: Absent, side: 'left' | 'right') =>
      COMPARISONS.includes(op) ? new Absent(absent.field, this.#seemsTrue(op, absent, side, literals)) : absent;
    const term: Term = {
      run(frame) {
        frame.meter.steps++;
        const a = left.run(frame);
        if (a instanceof Absent) return lacking(a, 'left');
        const b = operand.run(frame);
        return b instanceof Absent ? lacking(b, 'right') : operate(a, b, frame.meter);
      },
      slot: outermost([left, right]),
    };
    if (op === '[]') term.shape = left.shape?.indexed;
    if (op === '+' && left.shape?.values.some(Array.isArray)) term.shape = ValueShape.union([left.shape, right.shape]);
    if (COMPARISONS.includes(op)) {
      const sides = [
        { node: leftNode, term: left },
        { node: rightNode, term: right },
      ].filter(({ node }) => node.op !== 'value' && node.op !== 'list');
      term.explain = (frame) => [
        { detail: sides.map((side) => `${this.#text(side.node)} is ${describe(side.term.run(frame))}`).join(' and ') },
      ];
    }
    return op === '+' ? oncePerTable(term) : term;
  }

  /**
   * What a person would expect of a comparison with one side absent. A blank number may mean 0, and is also "not 0".
   */
  #seemsTrue(op: keyof typeof OPERATORS, { seems }: Absent, side: 'left' | 'right', literals: unknown[]): boolean {
    if (op === 'in') return false;
    if ((op !== '!=' || seems === 0) && literals.some((literal) => typeof literal === 'number'))
      return OPERATORS[op](literals[0] ?? 0, literals[1] ?? 0, this.meter) === true;
    if (op !== '==' && op !== '!=') return op.startsWith(side === 'left' ? '<' : '>');
    return op === (literals.includes(false) || literals.includes('') ? '==' : '!=');
  }

  #compare(shape: ValueShape | undefined, node: ASTNode | undefined, isOneOfMany = false): void {
    if (!shape || node?.op !== 'value') return;
    const literal = literalOf(node);
    this.meter.spend(shape.values.length);
    if (isOneOfMany && !shape.declared.allowed && !shape.isNear(literal)) return;
    if (!shape.holds(literal)) this.doubts.push({ shape, literal: String(literal) });
    else if (typeof literal === 'string' && !shape.declared.allowed) this.matches.push({ shape, literal });
  }

  /** A node's range leaves out the brackets round its first or last operand. */
  #text({ start, end }: ASTNode): string {
    let [from, to, depth] = [start, end, 0];
    for (const letter of this.source.slice(start, end).replace(/"[^"]*"|'[^']*'/g, '')) {
      depth += Number(letter === '(') - Number(letter === ')');
      if (depth < 0) [from, depth] = [this.source.lastIndexOf('(', from - 1), 0];
    }
    for (; depth > 0; depth--) to = this.source.indexOf(')', to) + 1;
    return this.source.slice(from, to).replace(/\s+/g, ' ');
  }
}
