import { itemsUnder, treeOf, type YamlNode } from './tree.ts';

/** Enough of a file to show how it is written. */
const SAMPLE_LENGTH = 8000;
export const LINE_WIDTH = 120;

/** How a file is written, for what is new in it to follow. */
export class Manner {
  readonly #sample: string;
  #nodes?: YamlNode[];
  /** Only the forms that can hold anything are used. It is for a second try. */
  isWary = false;

  /** `recordsAt` is where the list starts, when it is records that will be written. */
  constructor(
    text: string,
    readonly isJson: boolean,
    readonly recordsAt?: number,
    /** The order of keys that the file itself gives no example of. */
    readonly usualOrder: string[] = [],
  ) {
    this.#sample = text.slice(recordsAt, (recordsAt ?? 0) + SAMPLE_LENGTH);
  }

  /** How far a map's keys stand in from its own key. */
  get indent(): number {
    return this.#stepBefore('[^\\s#-]') || this.listIndent || 2;
  }

  get listIndent(): number {
    return this.#stepBefore('- ') ?? 2;
  }

  get quote(): 'single' | 'double' {
    const count = (pattern: RegExp) => this.#sample.match(pattern)?.length ?? 0;
    return !this.isJson && count(/[:-] '/g) > count(/[:-] "/g) ? 'single' : 'double';
  }

  /** What stands just inside a bracket. */
  paddingOf(bracket: '{' | '['): string {
    const found = (bracket === '{' ? /(?:[:-] |[[,]\s*)\{( ?)["']?[\w-]+["']?:/ : /[:-] \[( ?)[^\s\]]/).exec(
      this.#sample,
    );
    return found?.[1] ?? (bracket === '{' && !this.isJson ? ' ' : '');
  }

  /** What follows a colon or a comma. */
  get space(): string {
    return this.isJson && /^[^"]*"[^"]*":\S/.test(this.#sample) ? '' : ' ';
  }

  /** Whether the file has maps in braces as the items of a list. */
  get hasFlowItems(): boolean {
    return /^ *- +\{(?!\{)/m.test(this.#sample);
  }

  get hasFlowValues(): boolean {
    return /: \{ ?[\w-]+: /.test(this.#sample);
  }

  /** The keys of each map, in order. */
  get keyOrders(): string[][] {
    return [...this.#maps.map(({ items }) => items.map(({ key }) => key?.text ?? '')), this.usualOrder];
  }

  /** The values that this key has elsewhere. */
  valuesOf(name: string): YamlNode[] {
    return this.#maps.flatMap(({ items }) => items.find(({ key }) => key?.text === name)?.value ?? []);
  }

  get #maps(): YamlNode[] {
    if (!this.#nodes) {
      const root = treeOf(this.#sample);
      this.#nodes = [root, ...itemsUnder(root).map(({ value }) => value)].flatMap((node) =>
        node?.kind === 'map' ? node : [],
      );
    }
    return this.#nodes;
  }

  #stepBefore(start: string): number | undefined {
    const pattern = new RegExp(`^( *(?:- +)*)[^\\s#-].*:\\n(?: *#.*\\n)*( *)${start}`, 'm');
    const [, outer, inner] = pattern.exec(this.#sample) ?? [];
    return outer === undefined ? undefined : Math.max(0, (inner as string).length - outer.length);
  }
}
