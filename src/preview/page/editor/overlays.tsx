import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';

const dialog = signal<VNode | undefined>(undefined);

/** Shows a dialog until it calls `onClose`. It outlives whatever opened it. */
export function openDialog<Props extends object>(Body: ComponentType<Props & { onClose(): void }>, props: Props): void {
  const shown = <Body {...props} onClose={() => dialog.peek() === shown && (dialog.value = undefined)} />;
  dialog.value = shown;
}

export const Overlays = () => dialog.value ?? null;
