import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { keyWithin, type Origin } from '../../model/diagnostics/origin.ts';
import type { Fields } from '../../model/value.ts';
import type { Canvas } from './canvas.ts';
import type { Node } from './node.ts';

const CONTENTS = ['icon', 'text', 'qr', 'show'] as const;
const OF_AN_IMAGE = ['zoom', 'object-position', 'image-bleed'];
const GIVE_AN_IMAGE = ['image', 'image-fallback', 'use'];

/** Reports a key that can do nothing in its box. */
export function checkIdleKeys({ box, flow }: Node, canvas: Canvas): void {
  const { blame } = box;
  if (!blame?.origin) return;
  const report = (key: string, message: string, hint: string) =>
    canvas.faults.push({
      fault: new Fault('bad-template', message, hint),
      blame: { origin: keyWithin(blame.origin as Origin, key) },
    });
  const [first, other] = [flow ?? [], CONTENTS.filter((key) => box[key] !== undefined)].flat();
  if (other === 'qr' || other === 'show')
    report(other, `a box cannot have both ${first} and ${other}`, 'Make them two boxes, in a row, column or stack.');
  if (box.side && !box.show && !['show', 'use'].some((key) => key in typedAt(blame.origin as Origin, canvas)))
    report('side', 'side is for a box with `show`, and this one has none', 'Move it to the box that has `show`.');
  if (box.textCurve && (flow || box.icon))
    report(
      'text-curve',
      'text-curve is for a box with text, and this one has none',
      'Move it to the box that has `text`.',
    );
  if (box.image || (box.zoom ?? box.objectPosition ?? box.imageBleed) === undefined) return;
  // This record may just lack a picture, so the check goes by the keys typed in the template.
  const typed = typedAt(blame.origin, canvas);
  const idle = GIVE_AN_IMAGE.some((key) => key in typed) ? undefined : OF_AN_IMAGE.find((key) => key in typed);
  if (idle)
    report(idle, `${idle} is for a box with an image, and this one has none`, 'Move it to the box that has `image`.');
}

function typedAt({ source, path }: Origin, { engine }: Canvas): Fields {
  const template = [...engine.templates.values()].find(({ origin }) => origin.source === source);
  return path.reduce((data, key) => data?.[key] as Fields | undefined, template?.data) ?? {};
}
