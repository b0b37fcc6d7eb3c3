import type { Length } from './length.ts';

/** The keys that hold a box's children. */
export const FLOWS = ['row', 'column', 'stack', 'table'] as const;
export type BoxFlow = (typeof FLOWS)[number];

/** Of a table's column. `2fr` is a share of 2. */
export type ColumnWidth = 'auto' | Length | { share: number };
