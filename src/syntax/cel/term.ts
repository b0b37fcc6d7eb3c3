import type { ASTNode } from '@marcbachmann/cel-js';
import type { Meter } from './meter.ts';
import type { ValueShape } from './shape.ts';
import type { Skipped } from './values.ts';

/** The state of one evaluation. */
export interface CelFrame {
  /** `kit`, `tables` and the like. */
  globals: Readonly<Record<string, unknown>>;
  /** The record, and then each variable of a loop or binding, outermost first. */
  slots: unknown[];
  meter: Meter;
  skipped: Skipped;
}

/** Why something is false. */
export interface Finding {
  /** What the two sides of a comparison came to. */
  detail?: string;
  /** The item of a list that it is false of. */
  culprit?: unknown;
}

/** A compiled part of an expression. */
export interface Term {
  run(frame: CelFrame): unknown;
  shape?: ValueShape;
  /** The outermost slot that it reads; Infinity if none. */
  slot: number;
  /** Called only where `run` did not give true. */
  explain?(frame: CelFrame): Finding[];
}

export interface Variable {
  name: string;
  slot: number;
  shape?: ValueShape;
}

export type Compile = (node: ASTNode, variables: readonly Variable[]) => Term;

export const outermost = (terms: readonly Term[]) => Math.min(...terms.map(({ slot }) => slot));
