import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Key } from '../../model/diagnostics/origin.ts';
import { capitalised } from '../../model/names.ts';
import { foreseeNameChange, foreseeRemoval } from '../../pipeline/inspect/foresee.ts';
import { describeProblems } from '../problems.ts';
import type { Question } from './editor.ts';
import type { NamePlan, RemovalPlan } from './settings-protocol.ts';

function pathIn(query: URLSearchParams): Key[] | undefined {
  try {
    const path = JSON.parse(query.get('path') ?? '');
    return Array.isArray(path) && path.length > 1 && path.every((key) => typeof key !== 'object') ? path : undefined;
  } catch {
    return undefined;
  }
}

export async function planNameChange({ editor, query, state }: Question): Promise<NamePlan | undefined> {
  const path = pathIn(query);
  if (!state?.kit || !path) return undefined;
  const { diagnostics, ...plan } = await foreseeNameChange(
    editor.workspace,
    state.kit.game,
    path,
    query.get('to') || undefined,
  );
  return { ...plan, problems: describeProblems(diagnostics, state.root) };
}

export async function planRemoval({ editor, query, state }: Question): Promise<RemovalPlan | undefined> {
  if (!state?.kit) return undefined;
  try {
    const { diagnostics, ...plan } = await foreseeRemoval(
      editor.workspace,
      state.kit.game,
      query.get('component') ?? '',
    );
    return { ...plan, problems: describeProblems(diagnostics, state.root) };
  } catch (error) {
    if (error instanceof Fault) return { refusal: `${capitalised(error.message)}. ${error.hint}` };
    throw error;
  }
}
