import { ProblemItem } from '../parts/problem.tsx';
import { counted } from '../parts/words.ts';
import { problems } from '../state/game.ts';
import { go, place, UNFILTERED } from '../state/place.ts';

const MOST_LISTED = 100;

/** The panel under the pictures, errors first. It is there only while something is wrong. */
export function ProblemsPanel() {
  const all = problems.value;
  const errors = all.filter(({ severity }) => severity === 'error');
  const warnings = all.filter(({ severity }) => severity === 'warning');
  const show = (inspected: string) => () => go({ ...UNFILTERED, view: 'box', groupId: undefined, inspected });
  // The canvas needs the room, and shows each box's problems itself.
  const isOpen = place.value.view !== 'design' || errors.some(({ things }) => things.length === 0);
  return (
    <details id="problems" open={isOpen} hidden={all.length === 0}>
      <summary aria-live="polite">
        {errors.length > 0 && <span class="badge error">{counted(errors.length, 'error')}</span>}
        {warnings.length > 0 && <span class="badge warning">{counted(warnings.length, 'warning')}</span>}
        {all.length > MOST_LISTED && `The first ${MOST_LISTED} are listed.`}
      </summary>
      <ul id="problem-list">
        {[...errors, ...warnings].slice(0, MOST_LISTED).map((problem, index) => (
          <ProblemItem key={index} problem={problem} onShow={problem.things[0] ? show(problem.things[0]) : undefined} />
        ))}
      </ul>
    </details>
  );
}
