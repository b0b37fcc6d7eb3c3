import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { LIMITS } from '../../model/diagnostics/limits.ts';

export interface Parsed {
  text: string;
  events: Event[];
  /** Its line and column count from 0. */
  error?: { line: number; column: number; reason: string };
}

/** `depth` is how far down in its file the text lies. */
export function parse(text: string, depth = 0): Parsed {
  try {
    return { text, events: parseEvents(text, { maxDepth: LIMITS.nesting - depth }), error: undefined };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return {
      text,
      events: [],
      error: { line: error.mark?.line ?? 0, column: error.mark?.column ?? 0, reason: error.reason },
    };
  }
}
