import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';

const dialog = signal<VNode | undefined>(undefined);

/** Shows a dialog until it calls `onClose`. It outlives whatever opened it. */
export function openDialog<Props extends object>(Body: ComponentType<Props & { onClose(): void }>, props: Props): void {
  const close = () => {
    if (dialog.peek() === shown) dialog.value = undefined;
    // The focus goes back to whatever opened it, and the deed may have taken that away.
    setTimeout(() => document.activeElement === document.body && document.querySelector('main')?.focus());
  };
  const shown = <Body {...props} onClose={close} />;
  dialog.value = shown;
}

export const Overlays = () => dialog.value ?? null;
