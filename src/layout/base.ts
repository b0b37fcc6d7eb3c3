import type { Component } from '../model/component.ts';
import { pileLeader } from '../model/project.ts';
import type { LayoutContext } from './context.ts';

/** The context of the game that prints a component: this one, or one that it extends. */
export function homeOf(component: Component, context: LayoutContext): LayoutContext {
  return context.base && component.game !== context.game.id ? homeOf(component, context.base) : context;
}

/** What a built-in back is drawn with. In a pile of the base, it must match cards that have been printed already. */
export function backContext(component: Component, context: LayoutContext): LayoutContext {
  return homeOf(pileLeader(context.game, component), context);
}
