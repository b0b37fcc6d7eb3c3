import type { Component } from '../model/component.ts';
import type { LayoutContext } from './context.ts';

/** The context of the game that prints a component: this one, or one that it extends. */
export function homeOf(component: Component, context: LayoutContext): LayoutContext {
  return context.base && component.game !== context.game.id ? homeOf(component, context.base) : context;
}
