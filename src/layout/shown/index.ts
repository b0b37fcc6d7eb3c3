import type { Face } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { isBoard } from '../../model/project/board.ts';
import { isFitted } from '../../model/project/pieces.ts';
import { type AnyComponent, type Project, pieceOf } from '../../model/project/project.ts';
import { memoized } from '../../support/memoized.ts';
import { homeOf, type LayoutContext } from '../context.ts';
import { layoutComponent } from '../index.ts';

const hasShow = memoized((templates: Project['templates']) =>
  [...templates.values()].some(({ data }) => JSON.stringify(data).includes('"show":')),
);

/** Everything of a component, with the faces that it shows. */
export async function layoutInFull(component: AnyComponent, context: LayoutContext): Promise<Item[]> {
  if (!hasShow(context.project.templates)) return layOutOnce(component, context);
  // A box takes the shape of what it shows, and these have none until they are drawn.
  const { components } = context.game;
  const fitted = components.filter((other) => other.kind === 'pieces' && isFitted(other));
  for (const other of [...components.filter(isBoard), ...fitted]) await layOutOnce(other, context);
  const items = await layOutOnce(component, context);
  const filler = await fillerFor(context);
  return filler ? items.map((item) => filler.item(item)) : items;
}

/** Pages that were drawn from a template, with the faces that they show. */
export async function withShownFaces(pages: Face[], context: LayoutContext): Promise<Face[]> {
  const filler = await fillerFor(context);
  return filler ? pages.map((page) => filler.face(page)) : pages;
}

async function layOutOnce(component: AnyComponent, context: LayoutContext): Promise<Item[]> {
  const home = homeOf(component, context);
  // A box is fitted round these, which have no size until they are drawn.
  const piece = pieceOf(component);
  for (const held of (piece?.kind === 'box' && piece.style === 'lid' ? piece.holds : []) as AnyComponent[])
    if (isBoard(held) || (held.kind === 'pieces' && isFitted(held))) await layOutOnce(held, home);
  const items = home.showcase.laidOut.get(component) ?? (await layoutComponent(component, home));
  for (const { showcase } of [home, context]) showcase.laidOut.set(component, items);
  return items;
}

/** Lays out all that has been asked for, and what that asks for in turn. Undefined if nothing has. */
async function fillerFor(context: LayoutContext) {
  if (context.showcase.wanted.size === 0) return undefined;
  for (let one: LayoutContext | undefined = context; one; one = one.base)
    for (const component of one.showcase.wanted) await layOutOnce(component, one);
  return (await import('./fill.ts')).fillerOf(context);
}
