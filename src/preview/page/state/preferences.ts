// What the browser remembers for its user, whatever the project.
import { effect, signal } from '@preact/signals';
import { EDITORS, USUAL_EDITOR } from '../parts/text-editors.ts';

export const ZOOM = { least: -4, most: 8 };

export const zoom = signal(Number(localStorage.getItem('zoom')) || 0);

export const textEditor = signal(
  [...EDITORS.keys()].find((name) => name === localStorage.getItem('editor')) ?? USUAL_EDITOR,
);

export function zoomTo(steps: number): void {
  zoom.value = Math.min(ZOOM.most, Math.max(ZOOM.least, steps));
}

effect(() => {
  localStorage.setItem('zoom', String(zoom.value));
  localStorage.setItem('editor', textEditor.value);
});
