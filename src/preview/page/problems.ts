import type { PageProblem } from '../protocol.ts';
import { byId, counted, element, fill } from './dom.ts';
import { editorLink } from './editor.ts';
import { change, state, UNFILTERED } from './state.ts';

const MOST_LISTED = 100;

export function worstOf(problems: readonly PageProblem[]): PageProblem | undefined {
  return problems.find(({ severity }) => severity === 'error') ?? problems[0];
}

/** The project's own, such as a stray file, and those of the game on show. */
export function problemsNow(): PageProblem[] {
  return [...(state.overview?.problems ?? []), ...(state.game?.problems ?? [])];
}

/** The panel under the pictures, errors first. It is there only while something is wrong. */
export function renderProblems(): void {
  const all = problemsNow();
  const errors = all.filter(({ severity }) => severity === 'error');
  const warnings = all.filter(({ severity }) => severity === 'warning');
  const listed = [...errors, ...warnings].slice(0, MOST_LISTED);
  byId('problems').hidden = all.length === 0;
  fill(byId('problem-count'), [errors.length, warnings.length], () => [
    errors.length > 0 && element('span', { className: 'badge error' }, counted(errors.length, 'error')),
    warnings.length > 0 && element('span', { className: 'badge warning' }, counted(warnings.length, 'warning')),
    all.length > MOST_LISTED && `The first ${MOST_LISTED} are listed.`,
  ]);
  fill(byId('problem-list'), [listed, state.editor], () =>
    listed.map((problem) => problemItem(problem, problem.things[0])),
  );
}

export function problemItem(problem: PageProblem, thing?: string): HTMLElement {
  const { severity, code, message, hint, source, column } = problem;
  const show = () => change({ ...UNFILTERED, view: 'box', groupId: undefined, inspected: thing });
  return element(
    'li',
    { className: `problem ${severity}` },
    element('p', { className: 'message' }, message),
    element(
      'p',
      { className: 'where' },
      editorLink(problem),
      element('span', {}, `${severity}: ${code}`),
      thing !== undefined && element('button', { type: 'button', className: 'link', onclick: show }, 'Show'),
    ),
    source !== undefined && excerpt(source, column),
    element('p', { className: 'hint' }, hint),
  );
}

function excerpt(source: string, column: number): HTMLElement {
  const at = column - 1;
  const before = (at > 60 ? `…${source.slice(at - 60, at)}` : source.slice(0, at)).trimStart();
  return element('code', {}, before, element('mark', {}, source[at] ?? ' '), source.slice(at + 1, at + 200));
}
