import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { LIMITS } from '../../model/diagnostics/limits.ts';

export interface Parsed {
  text: string;
  events: Event[];
  /** Its line and column count from 0. */
  error?: { line: number; column: number; reason: string };
}

export function parse(text: string): Parsed {
  try {
    return { text, events: parseEvents(text, { maxDepth: LIMITS.nesting }), error: undefined };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return {
      text,
      events: [],
      error: { line: error.mark?.line ?? 0, column: error.mark?.column ?? 0, reason: error.reason },
    };
  }
}
