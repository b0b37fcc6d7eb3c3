import { UsageError } from '../../../model/diagnostics/diagnostic.ts';
import { type SnapshotOptions, snapshot } from '../../../pipeline/snapshot.ts';
import { describeProblems } from '../../problems.ts';
import type { Editor } from '../editor.ts';
import type { SnapshotList } from './protocol.ts';

export async function listSnapshots(
  { root }: Editor,
  taking?: Pick<SnapshotOptions, 'name' | 'note'>,
): Promise<SnapshotList> {
  const { snapshots, diagnostics, taken } = await snapshot({ ...taking, root });
  return { snapshots, problems: describeProblems(diagnostics, root), taken };
}

/** In turn, so that it never holds half of an edit. */
export function takeSnapshot(editor: Editor, { name, note = '' }: SnapshotOptions): Promise<SnapshotList> {
  if (typeof name !== 'string' || typeof note !== 'string') throw new UsageError('A snapshot needs a name.');
  return editor.inTurn(() => listSnapshots(editor, { name, note }));
}
