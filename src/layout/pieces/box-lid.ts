import { Frame } from '../../geometry/frame.ts';
import type { Size } from '../../geometry/shapes.ts';
import { within } from '../../model/diagnostics/origin.ts';
import type { Item } from '../../model/face/item.ts';
import { formatMm, MM } from '../../model/length.ts';
import { copiesOf, titleOf } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { GameBox, Pieces } from '../../model/project/pieces.ts';
import { pieceOf } from '../../model/project/project.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { canBeTiled } from '../board/tile-plan.ts';
import { noRoles } from '../builtin/roles.ts';
import { plainField } from '../builtin/shown-field.ts';
import type { LayoutContext } from '../context.ts';
import { playersOf } from '../pages/players.ts';
import type { RecordLook } from '../record-sides.ts';
import { layoutRecords } from '../records.ts';
import { baseInside } from './box-size.ts';
import { drawTray } from './box-tray.ts';
import { drawWalls } from './box-walls.ts';
import { drawEmblem } from './emblem.ts';
import { foldedItem } from './net.ts';
import { drawShaped } from './shaped.ts';
import { pieceRoles } from './sides.ts';

/** Between the lid and the base, across both sides. */
const PLAY = MM;

/** Two Items for each box, which count as one: its lid, and then its base. */
export async function layoutLidBoxes(component: Pieces, box: GameBox, context: LayoutContext): Promise<Item[]> {
  const { game, view, problems } = context;
  const at = within(component.origin, component.hasOwnSize ? 'size' : 'depth');
  const inside = problems.attempt(at, () => baseInside(component, box, context), { component });
  if (!inside) return [];
  // Folds are on the outside, and a tab doubles each wall at its ends.
  const round = ({ width, height }: Size, gap: number) =>
    new Frame({ width: width + gap + 4 * box.wall, height: height + gap + 4 * box.wall });
  const base = round(inside, 0);
  const lid = round(base, PLAY);
  const depth = inside.depth + box.wall;
  if (!canBeTiled(component, { size: { width: lid.width + 2 * depth, height: lid.height + 2 * depth } }, context))
    return [];

  const padding = Math.min(base.width, base.height) / 16;
  const players = playersOf(context);
  const subtitles = players ? [plainField(players)] : [];
  // A box that is given no name has the game's.
  const isNamed = (entry: Entry) => box.hasTitle || view.sourceName(entry) !== component.id;
  const look: RecordLook = {
    size: lid,
    draw: (root, isBack) => drawShaped(root, isBack ? base : lid, context),
    builtIn: ({ fields }, entry, isBack) => {
      const roles = pieceRoles(fields, entry, { ...component, icon: component.icon ?? game.icon }, context);
      const title = isNamed(entry) ? roles.title : plainField(game.title);
      const shown = { ...roles, title, subtitles: [...roles.subtitles, ...subtitles] };
      return drawEmblem(shown, isBack ? base : lid, { ...roles, padding }, context);
    },
    isUneven: true,
    hasDefaultBack: false,
    isAlwaysDrawn: true,
  };
  const contents = box.holds
    .filter((one) => copiesOf(one) > 0 && pieceOf(one)?.kind !== 'box')
    .map((one) => (one.kind === 'board' ? titleOf(one) : `${copiesOf(one)}\u00a0${titleOf(one)}`));
  const description = game.blurbs.description?.value;
  const passages = [
    ...(description ? [{ ...plainField(description), text: `${description}\n` }] : []),
    ...(contents.length > 0 ? [plainField(contents.join(' · '))] : []),
  ];
  const blurb =
    component.back === 'none' ? noRoles() : { ...noRoles(), title: plainField(game.title), subtitles, passages };
  const note = [inside.width, inside.height, inside.depth]
    .map(formatMm)
    .join(' × ')
    .replaceAll(/ ?mm ×/g, ' ×');

  const items: Item[] = [];
  const drawn = { ...component, back: component.back === 'plain' ? undefined : component.back };
  for (const item of await layoutRecords(drawn, look, context)) {
    const entry = item.entry as Entry;
    const plain = item.back ? undefined : drawEmblem(blurb, base, { color: item.front.ground, padding }, context);
    context.faults.add(plain?.faults ?? [], component, entry);
    const panels = [item.front, item.back ?? (plain?.face as Item['front'])];
    const name = isNamed(entry) ? view.printedName(entry) : escapeMarkup(game.title);
    for (const [index, panel] of panels.entries()) {
      const half = { ...item, component, id: index === 0 ? item.id : `${item.id}+2`, part: index + 1, parts: 2 };
      const text = [name, index > 0 && players && escapeMarkup(players)].filter(Boolean).join('\n');
      const fontSize = Math.min(depth * (index === 0 ? 0.42 : 0.3), 40);
      const walls = await drawWalls(half, panel, depth, { text, fontSize, blame: { fields: ['name'] } }, context);
      items.push(foldedItem(half, drawTray(panel, walls, index > 0, note, context), panels.slice(index)));
    }
  }
  return items;
}
