import type { DesignBox } from '../../../editor/design-protocol.ts';
import type { PageProblem } from '../../../protocol.ts';
import { problems } from '../../state/game.ts';
import type { Sketch } from './sketch.ts';
import { choose, thingKey, tile } from './subject.ts';
import { describeBox } from './tree.tsx';

/** The problems of a box and of those inside it. With them are those of the record on show that no box has. */
export function BoxProblems({ sketch, box }: { sketch: Sketch; box: DesignBox }) {
  const shown = tile.value?.thing.key ?? '';
  const found = problems.value.flatMap((problem) => {
    const owners = sketch.boxesAt(problem);
    const owner = owners.find((one) => sketch.isWithin(one, box));
    const isLoose = owners.length === 0 && problem.things.includes(shown);
    // A field that has no box yet is marked among the fields.
    return owner || (isLoose && problem.code !== 'unused-field') ? { problem, owner } : [];
  });
  const show = ({ things }: PageProblem, owner: DesignBox) => {
    const thing = things.find((key) => key.startsWith(`${tile.peek()?.group.id}/`));
    if (thing && !things.includes(shown)) thingKey.value = thing;
    choose(owner);
  };
  if (found.length === 0) return null;
  return (
    <ul class="box-problems" aria-label="Problems of the chosen box">
      {found.map(({ problem, owner }, index) => (
        <li key={index} class={`trouble ${problem.severity}`}>
          {owner && (
            <button type="button" class="link" onClick={() => show(problem, owner)}>
              {describeBox(owner, owner === sketch.root).name}
            </button>
          )}{' '}
          {problem.message}. <span class="note">{problem.hint}</span>
        </li>
      ))}
    </ul>
  );
}
