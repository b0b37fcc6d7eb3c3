export type Key = string | number;

/** Lines and columns count from 1. */
export interface Position {
  line: number;
  column: number;
  /** In a spreadsheet, the place as its program shows it: `row 7, column D`. */
  cell?: string;
}

/** How the columns of a spreadsheet, or the keys of a list of records, were read. */
export interface TableFacts {
  /** By column. It is empty for one that has no heading. */
  fields: readonly string[];
  /** By field, its heading as it was typed. */
  headings: ReadonlyMap<string, string>;
  /** By field, the headings that print as they were typed. */
  labels: ReadonlyMap<string, string>;
  /** Set where the file is CSV or TSV. */
  delimiter?: string;
  sheet?: string;
  /** The sheets of its workbook that are not empty. */
  sheets?: readonly string[];
  /** The first and last row of the header, counted from 1. */
  header?: [number, number];
  /** The cells above the header that were taken for the table's title. */
  titles?: string[];
}

/** A file that values came from. Positions are worked out only when a problem needs one. */
export interface Source {
  /** Relative to the project, with forward slashes. */
  file: string;
  /** What it said when it was read. An edit tells by this whether a path still leads to the same value. */
  text?: string;
  /** Where the value at `path` (or its key) was typed; failing that, its nearest parent. */
  locate(path: readonly Key[], part?: 'key'): Position;
  lineText(line: number): string | undefined;
  table?: TableFacts;
  /** What any problem in it may also mean. It goes before the hint. */
  note?: string;
  /** The file that the value at `path` is inherited from, if it is. */
  sourceOf?(path: readonly Key[]): Source | undefined;
}

/** Where a value was typed. */
export interface Origin {
  source: Source;
  path: readonly Key[];
  part?: 'key';
  /** Set where a path is not fine enough, such as one cell of a text map. */
  position?: Position;
  /** For an entry of a catalogue, where its source was typed. */
  translates?: Origin;
}

export function within(origin: Origin, ...keys: Key[]): Origin {
  const path = [...origin.path, ...keys];
  return { source: origin.source.sourceOf?.(path) ?? origin.source, path };
}

export function keyWithin(origin: Origin, ...keys: Key[]): Origin {
  return { ...within(origin, ...keys), part: 'key' };
}

export function positionOf(origin: Origin): Position {
  return origin.position ?? origin.source.locate(origin.path, origin.part);
}

/** `file:line`, for a message that mentions a second place. */
export function describeOrigin(origin: Origin): string {
  return `${origin.source.file}:${positionOf(origin).line}`;
}

/** A source with no structure of its own: its origins carry a position, or mean the whole file. */
export function textSource(file: string, text = ''): Source {
  let lines: string[] | undefined;
  return {
    file,
    locate: () => ({ line: 1, column: 1 }),
    lineText: (line) => (lines ??= text.split('\n'))[line - 1] || undefined,
  };
}

export function wholeFile(file: string): Origin {
  return { source: textSource(file), path: [] };
}
