import type { Undo } from '../../edit/action.ts';

/** The oldest steps are forgotten past this, since each holds whole files. */
const MOST_BYTES = 256 * 1024 * 1024;

export interface UndoStep {
  label: string;
  undo: Undo;
  run?: string;
}

const bytesOf = ({ undo }: UndoStep) =>
  undo.files.reduce((total, { now, before }) => total + (now?.length ?? 0) + (before?.length ?? 0), 0);

/** What can be undone and redone, the next of each last. */
export class UndoStack {
  readonly undo: UndoStep[] = [];
  readonly redo: UndoStep[] = [];

  /** Steps of one `run` that touch different files become one. */
  add(step: UndoStep): UndoStep {
    const last = this.undo.at(-1);
    const touched = new Set(step.undo.files.map(({ file }) => file));
    const isJoined =
      step.run !== undefined && last?.run === step.run && !last.undo.files.some(({ file }) => touched.has(file));
    const earlier = isJoined ? this.undo.pop()?.undo.files : undefined;
    const whole = { ...step, undo: { files: [...(earlier ?? []), ...step.undo.files] } };
    this.undo.push(whole);
    this.redo.length = 0;
    let bytes = this.undo.reduce((total, one) => total + bytesOf(one), 0);
    while (bytes > MOST_BYTES && this.undo.length > 1) bytes -= bytesOf(this.undo.shift() as UndoStep);
    return whole;
  }
}
