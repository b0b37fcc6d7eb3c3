import { signal } from '@preact/signals';
import { classes } from './words.ts';

/** Time to read it: a moment, and more for each letter. */
const shownFor = (text: string) => 1800 + 45 * text.length;

const toast = signal({ text: '', isShown: false, isFailure: false });
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something in passing. */
export function announce(text: string, isFailure = false): void {
  toast.value = { text, isShown: true, isFailure };
  clearTimeout(timer);
  timer = setTimeout(() => (toast.value = { text, isShown: false, isFailure }), shownFor(text));
}

/** A dialog covers the page, so each has its own, and only the topmost shows. */
export function Toast() {
  const { text, isShown, isFailure } = toast.value;
  return (
    <div class={classes('toast', isShown && 'shown', isFailure && 'failure')} role="status">
      {text}
    </div>
  );
}
