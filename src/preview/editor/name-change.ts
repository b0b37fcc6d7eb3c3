import type { Key } from '../../model/diagnostics/origin.ts';
import { foreseeNameChange } from '../../pipeline/inspect/foresee.ts';
import { describeProblems } from '../problems.ts';
import type { Question } from './editor.ts';
import type { NamePlan } from './settings-protocol.ts';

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
