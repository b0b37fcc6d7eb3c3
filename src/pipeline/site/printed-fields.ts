// Which of a record's fields a player can read off it. A site holds no others.
import type { TracingEngine } from '../../engine/boxes/canvas.ts';
import type { LayoutContext } from '../../layout/context.ts';
import { layoutComponent } from '../../layout/index.ts';
import type { Blame } from '../../model/face/blame.ts';
import type { Mark } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { BUNDLED_PREFIX } from '../../model/project/assets.ts';
import { BUILT_IN_FIELDS } from '../../model/project/entry.ts';
import { own, printed } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import { plain } from '../inspect/query.ts';
import { spokenWords } from './face-words.ts';

export interface PrintedFields {
  /** Each item of a field, in the edition's words. */
  values: Record<string, string[]>;
  /** Those of them that are drawn as an icon, and so are not among the words. */
  icons: string[];
}

/** A text, or an icon that stands alone. */
interface ShownPassage {
  blame?: Blame;
  words?: string;
}

/** Gives the printed fields of each of a component's items. */
export async function printedFieldsOf(
  items: readonly [Item, ...Item[]],
  context: LayoutContext,
): Promise<(item: Item) => PrintedFields> {
  // A template may hand a field on to a part under another name, which only a traced layout follows.
  const isTemplated = items.some((item) => item.entry && leavesOf(marksOf(item)).some((leaf) => blameOf(leaf)?.origin));
  const tracing: LayoutContext & TracingEngine = { ...context, tracesBoxes: true };
  const traced = new Map(
    (isTemplated ? await layoutComponent(items[0].component, tracing) : []).map((one) => [one.id, one]),
  );
  return (item) => fieldsOn(traced.get(item.id) ?? item, context);
}

const marksOf = ({ front, back, panels }: Item) => (panels ?? [front, back]).flatMap((face) => face?.marks ?? []);

const sourceOf = (mark: Mark) => (mark.kind === 'text' || mark.kind === 'group' ? mark.source : undefined);

const blameOf = (mark: Mark) => sourceOf(mark)?.blame ?? (mark.kind === 'group' ? mark.blame : undefined);

function leavesOf(marks: readonly Mark[]): Mark[] {
  return marks.flatMap((mark) => {
    if (mark.kind !== 'group') return mark.kind === 'text' ? mark : [];
    return mark.role === 'icon' ? mark : mark.role === 'specimen' ? [] : leavesOf(mark.marks);
  });
}

function passagesOf(item: Item, lang?: string): ShownPassage[] {
  const passages: ShownPassage[] = [];
  const texts: [source: unknown, mark: Mark][] = [];
  const leaves = leavesOf(marksOf(item));
  for (const [index, leaf] of leaves.entries()) {
    if (leaf.kind === 'group' && leaf.name === undefined) passages.push({ blame: leaf.blame });
    // An icon with a label has no source. It goes with the label, which follows it.
    else texts.push([sourceOf(leaf) ?? sourceOf(leaves[index + 1] ?? leaf), leaf]);
  }
  for (const pairs of groupBy(texts, ([source]) => source).values()) {
    const marks = pairs.map(([, mark]) => mark);
    passages.push({ blame: marks.map(blameOf).find(Boolean), words: bare(spokenWords(marks, lang)) });
  }
  return passages;
}

/** Words with a space on each side, and without their markup. */
const bare = (text: string) =>
  ` ${plain(text)
    .replace(/[^\p{L}\p{N}\p{So}]+/gu, ' ')
    .trim()} `;

/** A field prints where a passage is filled from it, and has its value. One that only chooses a colour or a box does not. */
function fieldsOn(item: Item, { view, game, art }: LayoutContext): PrintedFields {
  const { entry, component } = item;
  if (!entry) return { values: {}, icons: [] };
  const fields = view.fields(entry);
  const unnamed = Object.keys(fields).filter(
    (field) => (field === 'name' || !BUILT_IN_FIELDS.includes(field)) && !view.isLeftOut(component, field),
  );
  const values = new Map<string, Set<string>>();
  const icons = new Set<string>();
  for (const { blame, words } of passagesOf(item, game.lang)) {
    // A built-in look names only its passages' fields. The rest print a field just as it is.
    const named = blame?.trail?.fields ?? blame?.fields;
    for (const field of named ?? (blame?.origin || words === undefined ? [] : unnamed)) {
      if (view.isUnknown(entry, field)) continue;
      const use = () => ({ ...view.useOf(entry, field, component), isOptional: true });
      for (const typed of [own(fields, field) ?? []].flat().map(printed)) {
        const value = (game.translation?.say(typed, use) ?? typed).replace(BUNDLED_PREFIX, '');
        const isIcon = words === undefined && (art.hasIcon(typed) || typed.startsWith(BUNDLED_PREFIX));
        const wanted = bare(value);
        if (!isIcon && (wanted.trim() === '' || !(named ? words?.includes(wanted) : words === wanted))) continue;
        values.set(field, (values.get(field) ?? new Set<string>()).add(value));
        if (isIcon) icons.add(value);
      }
    }
  }
  return { values: Object.fromEntries([...values].map(([field, all]) => [field, [...all]])), icons: [...icons] };
}
