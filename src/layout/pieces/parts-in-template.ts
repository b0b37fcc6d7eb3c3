import type { Box, BoxFault } from '../../engine/box.ts';
import type { Edges } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';

const FLOWS = ['row', 'column', 'stack'] as const;

/** A filled template with a mat's parts in its `content` box, or else over all of it, inside `padding`. */
export function withParts(root: Box, parts: Box, padding: Edges, faults: BoxFault[]): Box {
  let isPlaced = false;
  const fill = (box: Box): Box => {
    const flow = FLOWS.find((key) => box[key]);
    if (!box.content) return flow ? { ...box, [flow]: box[flow]?.map(fill) } : box;
    const plain = { ...box, content: undefined };
    if (!isPlaced && (flow ?? box.text ?? box.icon ?? box.qr ?? box.show) === undefined) {
      isPlaced = true;
      return { ...plain, column: [parts] };
    }
    const hint = 'Give `content: true` to just one box, which holds nothing else.';
    faults.push({ fault: new Fault('bad-template', 'the parts cannot go in this box', hint), blame: box.blame });
    return plain;
  };
  const filled = fill(root);
  if (isPlaced) return filled;
  const { background, color, fontFamily, lowInk } = root;
  const over: Box = { color, fontFamily, padding: root.padding ?? padding, column: [parts] };
  return { background, lowInk, stack: [{ ...filled, background: undefined }, over] };
}
