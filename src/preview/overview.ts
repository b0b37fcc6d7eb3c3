import type { Workspace } from '../pipeline/live/workspace.ts';
import { describeProblems } from './problems.ts';
import type { Overview } from './protocol.ts';
import { summarise } from './view.ts';

export function overviewOf({ states, isComplete, diagnostics, root }: Workspace): Overview {
  return { games: states.map(summarise), isComplete, problems: describeProblems(diagnostics, root) };
}
