import type { ComponentChildren } from 'preact';

/** What a view shows in place of its content. */
export function Empty({ children }: { children: ComponentChildren }) {
  return <div class="empty">{children}</div>;
}
