import { JSON_FILE } from '../../load/files/file-names.ts';
import { readYaml } from '../../load/yaml/read.ts';
import { Fault, Problems, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { type Key, type Origin, wholeFile } from '../../model/diagnostics/origin.ts';
import { isFields, type Value } from '../../model/value.ts';
import type { Conflict, ValueEdit } from '../action.ts';
import type { Drafts } from '../drafts.ts';
import { cannotKeep, changedMeanwhile, meanTheSame, refusalFor } from '../refusal.ts';
import { type Splice, shifted, withLastLineEnded } from '../splice.ts';
import { sharedNamesIn } from './anchors.ts';
import { BOX_KEY_ORDER } from './box-order.ts';
import { changeYaml, type YamlTask } from './change.ts';
import type { ItemRun } from './items.ts';
import { standingAlone } from './lists.ts';
import { Manner } from './manner.ts';
import { outlineOf } from './outline.ts';
import { afterEdit, readAlone, readWhole, valueAt } from './read-back.ts';

export function taskFor(file: string, text: string, from?: number): YamlTask {
  const order = file.startsWith('templates/') ? BOX_KEY_ORDER : [];
  return { manner: new Manner(text, JSON_FILE.test(file), from, order), shared: sharedNamesIn(text) };
}

/** The splices for edits inside one item of a list, whose paths start at that item. Nothing else is parsed. */
export function changeItem(text: string, run: ItemRun, index: number, edits: ValueEdit[], task: YamlTask): Splice[] {
  const item = run.items[index];
  if (!item) throw cannotKeep();
  const alone = standingAlone(text, run, item);
  const rebased = edits.map((edit) => ({ ...edit, path: [0, ...edit.path] }));
  return shifted(changeYaml(alone.text, rebased, task), item.start - alone.lead);
}

/** Refuses a file that the loader could not read as it is typed, with the loader's own reason. */
async function refuseUnreadable(drafts: Drafts, file: string): Promise<never> {
  const problems = new Problems();
  await readYaml(drafts.files, file, problems);
  const [first] = problems.list();
  throw first ? refusalFor(first) : cannotKeep();
}

/** Changes values of a YAML or JSON file. With `changesShared`, a change at an anchor is meant for its aliases too. */
export async function editValues(drafts: Drafts, file: string, edits: readonly ValueEdit[], changesShared = false) {
  const { text, restored } = abridged(drafts.text(file), edits);
  const before = readWhole(text) ?? (await refuseUnreadable(drafts, file));
  const conflicts: Conflict[] = [];
  let value = before.value;
  let typed = text.includes('<<') ? readAlone(text)?.value : undefined;
  for (const edit of edits) {
    const theirs = valueAt(value, edit.path) ?? null;
    if ('set' in edit && edit.was !== undefined && !meanTheSame(edit.was, theirs) && !meanTheSame(edit.set, theirs))
      conflicts.push({ path: edit.path, theirs });
    if (conflicts.length > 0) continue;
    if (typed !== undefined) {
      refuseInsideMerged(edit, value, typed);
      typed = unlessFaulty(() => afterEdit(typed, edit));
    }
    value = afterEdit(value, edit);
  }
  if (conflicts[0]) throw changedMeanwhile(await originIn(drafts, file, conflicts[0].path), 'this value', conflicts);

  const task = taskFor(file, text);
  if (changesShared) task.shared = new Set();
  const splices = withLastLineEnded(text, (revision) => {
    revision.apply(changeYaml(revision.text, edits, task));
    if (task.shared.size === 0) return;
    // An alias may have come to stand above its anchor.
    const after = readWhole(revision.text);
    if (!after || after.slips > before.slips) throw cannotKeep();
    // A key that is taken away must be left blank, where a merge would give it back.
    const isBack = ({ path }: ValueEdit) =>
      valueAt(value, path) === undefined && valueAt(after.value, path) !== undefined;
    const blanks = edits.filter((edit) => 'set' in edit && isBack(edit)).map(({ path }) => ({ path, set: '' }));
    if (blanks.length > 0) revision.apply(changeYaml(revision.text, blanks, task));
  });
  drafts.splice(file, splices.map(restored));
}

/** A deck's file with only its first record, for edits that leave the records alone. */
function abridged(text: string, edits: readonly ValueEdit[]) {
  const key = /^(cards|pieces):/m.exec(text)?.[1];
  const paths = edits.flatMap((edit) => [
    edit.path,
    'moveTo' in edit ? edit.moveTo : 'copyTo' in edit ? edit.copyTo : edit.path,
  ]);
  const isApart = key !== undefined && paths.every(([first = key]) => first !== key) && sharedNamesIn(text).size === 0;
  const run = isApart ? outlineOf(text, [key]) : undefined;
  const [from, to] = run?.form === 'block' ? [run.items[0]?.end ?? run.end, run.end] : [0, 0];
  return {
    text: text.slice(0, from) + text.slice(to),
    restored: (splice: Splice) => (splice.start < from ? splice : (shifted([splice], to - from)[0] as Splice)),
  };
}

/** To write one part of a merged value would hide the rest of it. */
function refuseInsideMerged({ path }: ValueEdit, whole: Value | undefined, typed: Value): void {
  const depth = path.findIndex((_, at) => valueAt(typed, path.slice(0, at + 1)) === undefined);
  const isMerged = depth >= 0 && isFields(valueAt(typed, path.slice(0, depth)));
  if (isMerged && depth < path.length - 1 && valueAt(whole, path.slice(0, depth + 1)) !== undefined)
    throw new Fault(
      'not-editable',
      `${path[depth]} comes through <<, and is shared with other places`,
      'Give it a whole value of its own here, or change it at its anchor in a text editor.',
    );
}

async function originIn(drafts: Drafts, file: string, path: readonly Key[] = []): Promise<Origin> {
  const read = await readYaml(drafts.files, file, new Problems());
  return { ...(read?.origin ?? wholeFile(file)), path };
}
