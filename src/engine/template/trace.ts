// What the preview needs to lead from a box back to its templates. A build calls none of this.
import { FLOWS } from '../../model/box-flows.ts';
import { type Origin, within } from '../../model/diagnostics/origin.ts';
import type { Blame, Trail } from '../../model/face/blame.ts';
import type { Box } from '../box.ts';
import type { CompiledBox } from './compile.ts';

const trailOf = (blame: Blame): Trail => blame.trail ?? { uses: [], boxes: [blame], fields: blame.fields ?? [] };

/** One filling of `source`, with a blame of its own, so that its marks can be told from another's. */
export function traced(box: Box, { loop, with: given }: CompiledBox): Box {
  if (!box.blame) return box;
  const formulas = [...(loop ? [loop.formula] : []), ...given.map(([, formula]) => formula)];
  const fields = [box.blame, ...formulas.map(({ blame }) => blame)].flatMap((blame) => blame.fields ?? []);
  return { ...box, blame: { ...box.blame, trail: { ...trailOf(box.blame), fields } } };
}

/** `merged` is `user` laid over `base`, the root of the template that it uses. */
export function tracedUse(merged: Box, user: Box, base: Box): Box {
  if (!user.blame?.origin || !base.blame) return merged;
  const use = within(user.blame.origin, 'use');
  const [outer, inner] = [trailOf(user.blame), trailOf(base.blame)];
  const trail = {
    uses: [use, ...inner.uses],
    boxes: [...outer.boxes, ...inner.boxes],
    fields: user.text === undefined ? [...outer.fields, ...inner.fields] : outer.fields,
  };
  const hasOwnChildren = FLOWS.some((flow) => user[flow]);
  return { ...(hasOwnChildren ? merged : withChildrenUnder(use, merged)), blame: { ...merged.blame, trail } };
}

function withChildrenUnder(use: Origin, box: Box): Box {
  const under = (child: Box): Box => {
    const trail = child.blame && trailOf(child.blame);
    const blame = trail && { ...child.blame, trail: { ...trail, uses: [use, ...trail.uses] } };
    return { ...withChildrenUnder(use, child), blame };
  };
  return { ...box, ...Object.fromEntries(FLOWS.map((flow) => [flow, box[flow]?.map(under)])) };
}
