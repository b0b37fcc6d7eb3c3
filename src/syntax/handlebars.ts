import Handlebars from 'handlebars';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../model/diagnostics/limits.ts';
import { plural, quote, suggest } from '../model/diagnostics/message.ts';
import { madeFrom, seenIn, UNKNOWN, Unknown } from '../model/unknown.ts';
import { isFields, printed } from '../model/value.ts';
import { HELPERS, type Helper, helperNamed, truthOf, WORD_HELPERS } from './helpers.ts';
import type { Interpolation, Scope } from './scope.ts';

// Handlebars parses, and its tree becomes closures here. Its own compiler would generate JavaScript from a stranger's
// text, and set up every helper again for each value of each card.

/** What `this` and the `@` names are: the record, or an item of `#each` or `#with`. */
interface BlockScope {
  item: unknown;
  data: Record<string, unknown>;
  /** What `as |item index|` has named. */
  named?: Record<string, unknown>;
  loop?: LoopLog;
  /** The block round it. */
  outer?: BlockScope;
  /** What `../` leads to: the nearest block round it with another item. */
  parent?: BlockScope;
  /** What `@../` leads to: the scope outside the nearest loop. */
  beforeLoop?: BlockScope;
  run: { scope: Scope; turns: number };
}

/** What one `#each` or `#with` has met, over all records. */
interface LoopLog {
  /** The fields of its items. */
  fields: Set<string>;
  /** The names that an item lacked and a scope outside had, each with the path to that. */
  missed: Map<string, string>;
}

type HandlebarsTerm = (context: BlockScope) => unknown;

const BLOCKS = ['if', 'unless', 'each', 'with'];
const DATA_NAMES = [
  'game',
  'deck',
  'tables',
  'index',
  'total',
  'copy',
  'part',
  'parts',
  'side',
  'page',
  'pages',
  'number',
  'first',
  'last',
  'key',
  'root',
];

/** What follows this is part of the name of an icon, a style or a record, or of what a value reads. */
const OPEN_NAME = /(?<!\\)\{ *([^\s{}]*|[^\s{}]*\/[^{}]*|(?:value|count) [^{}]*)$/;

class HandlebarsCompiler {
  readonly reads = new Set<string>();
  readonly paths: string[][] = [];
  readonly optional: string[] = [];
  readonly logs: LoopLog[] = [];
  #loops = 0;
  /** The names that `as |item index|` has given to indexes. */
  readonly #indexes: string[] = [];

  program(program: hbs.AST.Program | undefined, isSaid: boolean): HandlebarsTerm {
    const terms = this.#terms(program?.body ?? [], isSaid);
    return (context) => joined(terms.map((term) => term(context)));
  }

  /** Terms that are printed one after another. */
  #terms(nodes: readonly hbs.AST.Node[], isSaid: boolean): HandlebarsTerm[] {
    let typed = '';
    return nodes.map((node) => {
      const isLiteral = /^(ContentStatement|StringLiteral)$/.test(node.type);
      const isInName = isSaid && OPEN_NAME.test(typed);
      if (isLiteral && isSaid) typed += (node as hbs.AST.StringLiteral).value;
      return this.term(node, isSaid && !isInName && !(isLiteral && OPEN_NAME.test(typed)));
    });
  }

  /** `isSaid` is set where its value prints, in an edition. What only chooses or computes stays in the source language. */
  term(node: hbs.AST.Node, isSaid = false): HandlebarsTerm {
    const term = this.#sourceTerm(node, isSaid);
    const { path = node, params = [] } = node as Partial<hbs.AST.SubExpression>;
    const isValue =
      params.length === 0
        ? !/^(Content|Comment)/.test(node.type)
        : (path as hbs.AST.PathExpression).original === 'lookup';
    if (!isSaid || !isValue) return term;
    const { parts: [name] = [], data } = path as hbs.AST.PathExpression;
    return (context) => context.run.scope.say?.(term(context), params.length > 0 || data ? undefined : name);
  }

  #sourceTerm(node: hbs.AST.Node, isSaid: boolean): HandlebarsTerm {
    switch (node.type) {
      case 'MustacheStatement':
      case 'SubExpression': {
        const call = node as hbs.AST.SubExpression;
        // With no arguments a name is a field, even if a helper has that name.
        return call.params.length > 0 || call.hash ? this.#helper(call, isSaid) : this.#path(asPath(call.path));
      }
      case 'BlockStatement':
        return this.#block(node as hbs.AST.BlockStatement, isSaid);
      case 'PathExpression':
        return this.#path(node as hbs.AST.PathExpression);
      case 'CommentStatement':
        return () => '';
      default: {
        if (/Partial|Decorator/.test(node.type))
          throw new Fault(
            'bad-template',
            'partials and decorators are not available',
            'Reuse a template with `use: NAME`.',
          );
        const { value } = node as hbs.AST.StringLiteral;
        return () => value;
      }
    }
  }

  #helper(call: hbs.AST.SubExpression, isSaid: boolean): HandlebarsTerm {
    const name = nameOf(call, Object.keys(HELPERS));
    const [[least, most], helper] = [HELPERS[name] as Helper, helperNamed(name)];
    const given = call.params.length;
    if (given < least || given > most) {
      const wanted = given < least ? `at least ${plural(least, 'value')}` : `at most ${plural(most, 'value')}`;
      const hint = 'Put text in quotes, and a helper inside another in brackets: {{upper (concat kind " card")}}.';
      throw new Fault('bad-template', `${name} takes ${wanted}, not ${given}`, hint);
    }
    if (name === 'default')
      this.optional.push(...call.params.slice(0, -1).map((read) => String((read as hbs.AST.PathExpression).original)));
    const terms = this.#terms(call.params, isSaid && WORD_HELPERS.includes(name));
    return (context) =>
      helper(
        terms.map((term) => term(context)),
        context.run.scope,
      );
  }

  #block(block: hbs.AST.BlockStatement, isSaid: boolean): HandlebarsTerm {
    const name = nameOf(block, BLOCKS);
    const [parameter, extra] = block.params;
    if (!parameter || extra)
      throw new Fault(
        'bad-template',
        `{{#${name}}} takes one value`,
        'Put a comparison in brackets: {{#if (gt cost 2)}}.',
      );
    const subject = this.term(parameter);
    const isLoop = name === 'each' || name === 'with';
    const [itemName = '', keyName = ''] = block.program?.blockParams ?? [];
    const isIndex = this.#isIndex(parameter as hbs.AST.PathExpression);
    this.#loops += Number(isLoop);
    this.#indexes.push(keyName);
    const body = this.program(block.program, isSaid);
    this.#indexes.pop();
    this.#loops -= Number(isLoop);
    const otherwise = this.program(block.inverse, isSaid);
    // A field of 0 is a value like any other, but an index of 0 is how Handlebars asks for the first item.
    if (!isLoop)
      return (context) => {
        const value = subject(context);
        const holds = !(isIndex && value === 0) && truthOf(value);
        return holds === undefined ? UNKNOWN : (holds === (name === 'if') ? body : otherwise)(context);
      };

    const loop: LoopLog = { fields: new Set(), missed: new Map() };
    this.logs.push(loop);
    return (outer) => {
      const value = subject(outer);
      const holds = truthOf(value);
      if (holds === undefined) return UNKNOWN;
      const items = !holds ? [] : name === 'each' ? entriesOf(value) : entriesOf([value]);
      if (items.length === 0) return otherwise(outer);
      outer.run.turns += items.length;
      checkLimit(outer.run.turns, LIMITS.boxesOnFace, 'turns of {{#each}} in one value', 'Nest fewer loops.');
      const texts = items.map(([key, item], index) => {
        const turn = name === 'each' && {
          data: { ...outer.data, key, index, first: index === 0, last: index === items.length - 1 },
          beforeLoop: outer,
        };
        if (isFields(item)) for (const field in item) loop.fields.add(field);
        const parent = item === outer.item ? outer.parent : outer;
        return body({ ...outer, ...turn, item, named: { [itemName]: item, [keyName]: key }, loop, outer, parent });
      });
      return joined(texts);
    };
  }

  #isIndex({ data, parts = [] }: hbs.AST.PathExpression): boolean {
    return parts.length === 1 && (data ? ['index', 'key'] : this.#indexes).includes(parts[0] as string);
  }

  #path({ data, depth, parts, original }: hbs.AST.PathExpression): HandlebarsTerm {
    const [head, ...rest] = parts;
    if (head !== undefined && data) {
      if (!DATA_NAMES.includes(head))
        throw new Fault('bad-template', `there is no @${head}`, suggest(head, DATA_NAMES));
      this.reads.add(this.#loops > 0 && head === 'index' ? '@key' : `@${head}`);
      // `@root` is the record, so what follows it is a field.
      if (head === 'root' && rest[0] !== undefined) this.reads.add(rest[0]);
      return (context) =>
        rest.reduce(
          seenIn,
          head === 'root' ? context.run.scope.fields : climb(context, 'beforeLoop', depth)?.data[head],
        );
    }
    // Inside a loop a name may be the item's own, so `?` marks it as possibly not a field.
    if (head !== undefined) this.reads.add(this.#loops > 0 ? `${head}?` : head);
    if (this.#loops === 0 && rest.length > 0) this.paths.push(parts);
    const isOwn = head === undefined || /^(this\b|\.)/.test(original);
    return (context) =>
      parts
        .slice(isOwn ? 0 : 1)
        .reduce(seenIn, isOwn ? climb(context, 'parent', depth)?.item : valueNamed(head, context));
  }
}

/** `{{"card text"}}` names a field, as `{{[card text]}}` does. */
function asPath(path: hbs.AST.PathExpression | hbs.AST.Literal): hbs.AST.PathExpression {
  if (path.type === 'PathExpression') return path as hbs.AST.PathExpression;
  const name = String((path as hbs.AST.StringLiteral).original);
  return { ...path, type: 'PathExpression', data: false, depth: 0, parts: [name], original: `[${name}]` };
}

function joined(parts: unknown[]): unknown {
  return madeFrom(parts, (shown) => {
    let text = '';
    for (const part of shown) text += printed(part);
    checkLimit(text.length, LIMITS.textLength, 'characters in one value', 'Shorten the text.');
    return text;
  });
}

function entriesOf(value: unknown): [key: string | number, item: unknown][] {
  if (Array.isArray(value)) return value.map((_, index) => [index, seenIn(value, String(index))]);
  return isFields(value) && !(value instanceof Unknown) ? Object.entries(value) : [[0, value]];
}

function climb(start: BlockScope, way: 'parent' | 'beforeLoop', steps: number): BlockScope | undefined {
  let context: BlockScope | undefined = start;
  for (let step = 0; step < steps; step++) context = context?.[way];
  return context;
}

/** What `as |name|` has given, or else a field of the item. An item that is not a map has none, and passes the question out. */
function valueNamed(name: string, start: BlockScope): unknown {
  for (let context: BlockScope | undefined = start; context; context = context.outer)
    if (context.named && Object.hasOwn(context.named, name)) return context.named[name];
  let context = start;
  while (!isFields(context.item) && seenIn(context.item, name) === undefined && context.outer) context = context.outer;
  const value = seenIn(context.item, name);
  if (value === undefined && context.loop) noteMiss(name, start, context.loop);
  return value;
}

function noteMiss(name: string, start: BlockScope, { missed }: LoopLog): void {
  let path = /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name) ? name : `[${name}]`;
  for (let context = start.parent; context && !missed.has(name); context = context.parent) {
    path = `../${path}`;
    if (isFields(context.item) && Object.hasOwn(context.item, name)) missed.set(name, path);
  }
}

function nameOf({ path, hash }: hbs.AST.SubExpression | hbs.AST.BlockStatement, known: string[]): string {
  const name = String(path.original);
  if (hash)
    throw new Fault(
      'bad-template',
      `${name} takes no named values, such as ${hash.pairs[0]?.key}=`,
      'Give the values in order, as in {{join traits " / "}}. To compare, write (eq kind "tool").',
    );
  if (known.includes(name)) return name;
  const otherwise = `For a field with a space in its name, write {{[my field]}}. The helpers are ${known.join(', ')}.`;
  throw new Fault('bad-template', `there is no helper ${quote(name)}`, suggest(name, known, otherwise));
}

function parse(source: string): hbs.AST.Program {
  checkLimit(source.length, LIMITS.textLength, 'characters in one value', 'Split it over several boxes.');
  checkLimit(
    source.split(/\(|\{\{~?#/).length,
    LIMITS.expressionParts,
    'brackets and blocks in one value',
    'Split it over several boxes.',
  );
  try {
    // In {mana {{cost}}} the third brace is the text's, and Handlebars would take it for its own.
    return Handlebars.parse(source.replace(/(?<!\{)\{\{(?!\{)[^{}]*\}\}(?=\})/g, '$&{{!}}'));
  } catch (error) {
    const [first = ''] = (error as Error).message.split('\n');
    throw new Fault(
      'bad-template',
      `${quote(source)} is not valid Handlebars: ${first.startsWith('Parse error') ? 'a brace or block is left open' : first}`,
      'Close each {{ with }}, and each {{#if}} with {{/if}}. For an icon named by a field, write {{icon field}}.',
    );
  }
}

export function compileHandlebars(source: string, isSaid = false): Interpolation {
  const program = parse(source);
  const compiler = new HandlebarsCompiler();
  const [first, second] = program.body;
  const term =
    first?.type === 'MustacheStatement' && !second ? compiler.term(first, isSaid) : compiler.program(program, isSaid);
  return {
    reads: [...compiler.reads],
    paths: compiler.paths,
    optional: compiler.optional,
    shadowed: () =>
      compiler.logs.flatMap(({ fields, missed }) =>
        [...missed].flatMap(([name, path]) => (fields.has(name) ? [] : { name, path })),
      ),
    evaluate: (scope) => term({ item: scope.fields, data: scope.data, run: { scope, turns: 0 } }),
  };
}
