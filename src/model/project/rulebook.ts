import type { Origin } from '../diagnostics/origin.ts';
import type { Length } from '../length.ts';
import type { Span } from '../span.ts';
import type { Value } from '../value.ts';
import type { Located } from './document.ts';
import type { Keyword } from './vocabulary.ts';

export interface Run extends Span {
  inner?: Run[];
  /** `text` is the anchor of a heading, whose page is printed. */
  isPageOf?: boolean;
}

/** Text to set, and where it was typed. */
export interface Prose {
  /** One for each typed line break. */
  lines: { spans: Run[]; marker?: string }[];
  /** A name is `plain`: it has no keywords. A glossary's entry gives the keyword that it defines. */
  keywords?: 'plain' | Keyword;
  /** Where `needle` is in it; failing that, where it starts. */
  locate(needle?: string): Origin;
}

export interface Heading {
  kind: 'heading';
  level: number;
  anchor: string;
  prose: Prose;
}

export interface Table {
  kind: 'table';
  head?: Prose[];
  rows: Prose[][];
  aligns: ('start' | 'left' | 'center' | 'right')[];
  caption?: Prose;
  wide?: boolean;
}

/** What a line that holds only one of these in braces stands for. */
export const DIRECTIVES = ['contents', 'toc', 'glossary', 'page-break'] as const;

export interface Figure {
  /** From the far side of the table to the near. */
  rows: Exhibit[][];
  /** It is one row, which may be broken to fit. */
  mayWrap: boolean;
  scale?: number;
  caption?: Located;
  wide?: boolean;
  origin: Origin;
}

/** One entry of a figure. */
export interface Exhibit {
  /** Each a component, a record, a picture or an icon. */
  show: Located[];
  side: 'front' | 'back' | 'both';
  count?: number | 'all';
  as: 'row' | 'pile' | 'fan' | 'space';
  turn: number;
  width?: number;
  label?: Located;
  /** Labels, each with a line to where its field prints. */
  callouts: { field: Located; label: Located }[];
  /** A point, or the name of a cell, place or slot of the board below. */
  at?: Located<[Length, Length] | string>;
  /** What lies on it. */
  riders: Exhibit[];
  origin: Origin;
}

/** A table to make from a component, or from one of the game's tables. */
export interface TableQuery {
  from: Located;
  /** A column with no heading is headed by its field's name. */
  columns?: { field: Located; heading?: string }[];
  where: { field: Located; wanted: Value }[];
  /** A field that starts with `-` puts the greatest first. */
  sort: Located[];
  caption?: Located;
  wide?: boolean;
  origin: Origin;
}

/** A part of a rulebook. A `figure` or `query` is absent until it has been read, and where it is faulty. */
export type Block =
  | Heading
  | Table
  | { kind: 'paragraph' | 'literal'; prose: Prose }
  | { kind: 'list'; start?: number; items: Block[][]; origin: Origin }
  | { kind: 'quote'; blocks: Block[]; origin: Origin }
  | { kind: 'rule' | (typeof DIRECTIVES)[number]; origin: Origin }
  | { kind: 'figure'; figure?: Figure }
  | { kind: 'data-table'; query?: TableQuery };
