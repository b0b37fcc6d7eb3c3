// What is on the canvas, and which of its boxes are chosen.
import { computed, effect, signal } from '@preact/signals';
import type { DesignBox, DesignView } from '../../../editor/design-protocol.ts';
import { game, tiles } from '../../state/game.ts';
import { place } from '../../state/place.ts';
import { Answer, urlOf } from '../../state/server.ts';
import { Sketch } from './sketch.ts';

export const designable = computed(() => game.value?.groups.filter(({ kind }) => kind !== 'rulebook') ?? []);

const component = computed(() => designable.value.find(({ id }) => id === place.value.groupId) ?? designable.value[0]);

export const thingKey = signal<string | undefined>(undefined);

/** The narrow sides of a box are wanted, and not its front or back. */
export const showsSides = signal(false);

export const side = computed(() => {
  if (showsSides.value && component.value?.things[0]?.net) return 'sides';
  return place.value.showsBacks && component.value?.kind !== 'board' ? 'back' : 'front';
});

export const tile = computed(() => {
  const things = component.value?.things ?? [];
  const at = Math.max(
    0,
    things.findIndex(({ key }) => key === thingKey.value),
  );
  // A box's front is on its lid, and its back on the base that follows that.
  const net = things[at]?.net;
  const step = net === 'lid' && side.value === 'back' ? 1 : net === 'base' && side.value === 'front' ? -1 : 0;
  return tiles.value.get(things[at + step]?.key ?? '');
});

export const design = new Answer<DesignView>(true);

effect(() => {
  const thing = place.value.view === 'design' ? tile.value?.thing.key : undefined;
  design.follow(
    thing && urlOf('design', { thing, side: side.value }),
    `${place.value.gameId} ${component.value?.id} ${side.value}`,
  );
});

export const sketch = computed(() => {
  const view = design.data.value;
  return view?.root && new Sketch(view, view.root);
});

const chosenIds = signal<string[]>([]);

/** Siblings, the last chosen last. With none, the root. */
export const chosenBoxes = computed(() => {
  const found = chosenIds.value.flatMap((id) => sketch.value?.find(id) ?? []);
  return found.length > 0 || !sketch.value ? found : [sketch.value.root];
});

export const chosen = computed(() => chosenBoxes.value.at(-1));

/** With `adds`, a sibling joins those that are chosen, or leaves them. */
export function choose(box: DesignBox | undefined, adds = false): void {
  const parentOf = (one: DesignBox) => sketch.peek()?.parentOf(one);
  const others = adds && box ? chosenBoxes.peek().filter((one) => parentOf(one) === parentOf(box)) : [];
  const now = box && !others.includes(box) ? [...others, box] : others.filter((one) => one !== box);
  chosenIds.value = now.map(({ id }) => id);
}

/** The id of the box under the pointer, on the canvas or in the tree. */
export const hovered = signal<string | undefined>(undefined);
