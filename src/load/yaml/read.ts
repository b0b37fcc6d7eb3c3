import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import {
  type Key,
  type Origin,
  type Position,
  type Source,
  textSource,
  wholeFile,
} from '../../model/diagnostics/origin.ts';
import type { Files } from '../../model/project/document.ts';
import type { Fields, Value } from '../../model/value.ts';
import { Builder, type Offsets } from './builder.ts';
import { type Parsed, parse } from './parse.ts';
import { reparse } from './reparse.ts';
import { explainSyntax } from './syntax.ts';
import { MAY_HAVE_TYPING_SLIPS } from './typing-slips.ts';

export interface YamlFile {
  /** An empty file is an empty map. */
  value: Value;
  origin: Origin;
}

/** Undefined where the file cannot be read at all. A missing file is reported at `namedAt`. */
export async function readYaml(
  files: Pick<Files, 'text'>,
  path: string,
  problems: Problems,
  namedAt = wholeFile(path),
): Promise<YamlFile | undefined> {
  const typed = problems.attempt(namedAt, () => files.text(path));
  if (typed === undefined) return undefined;
  let parsed = parseFile(path, typed);
  if (parsed.error || MAY_HAVE_TYPING_SLIPS.test(typed))
    parsed = explainSyntax(parsed, textSource(path, typed), problems);
  if (parsed.error) return undefined;

  const source = new YamlSource(path, parsed.text, textSource(path, typed).lineText);
  const builder = new Builder(parsed.text, parsed.events);
  const at = (offset: number): Origin => ({ source, path: [], position: source.positionAt(offset) });
  try {
    const value = builder.build() ?? {};
    for (const { code, offset, message, hint } of builder.slips) problems.add(code, at(offset), message, hint);
    return { value, origin: { source, path: [] } };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    problems.add(error.code, at(builder.offset), error.message, error.hint);
    return undefined;
  }
}

const lastParsed = new Map<string, Parsed>();

/** Parsing is most of loading. A position needs it again, and the preview loads every file again for each edit. */
function parseFile(path: string, text: string): Parsed {
  const last = lastParsed.get(path);
  if (last?.text !== text) lastParsed.set(path, last ? reparse(text, last) : parse(text));
  return lastParsed.get(path) as Parsed;
}

/** Builds the file's values a second time, with offsets, when the first problem needs a position. */
class YamlSource implements Source {
  #located?: { root: Value | undefined; offsets: Offsets };
  #lineStarts?: number[];

  constructor(
    readonly file: string,
    readonly text: string,
    readonly lineText: Source['lineText'],
  ) {}

  locate(path: readonly Key[], part?: 'key'): Position {
    if (!this.#located) {
      const offsets: Offsets = new WeakMap();
      this.#located = {
        root: new Builder(this.text, parseFile(this.file, this.text).events, offsets).build(),
        offsets,
      };
    }
    let node = this.#located.root;
    let offset = 0;
    for (const [depth, step] of path.entries()) {
      const found =
        typeof node === 'object'
          ? this.#located.offsets.get(node)?.get(Array.isArray(node) ? Number(step) : String(step))
          : undefined;
      if (!found) break;
      node = (node as Fields)[step];
      // A map or list that starts on a later line is best shown by its key.
      const showsKey =
        (part === 'key' && depth === path.length - 1) ||
        (typeof node === 'object' && this.text[found.value] !== '[' && this.text[found.value] !== '{');
      offset = showsKey ? found.key : found.value;
    }
    return this.positionAt(offset);
  }

  positionAt(offset: number): Position {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)];
    let [low, high] = [0, this.#lineStarts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.#lineStarts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.#lineStarts[low] as number) + 1 };
  }
}
