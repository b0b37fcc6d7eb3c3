import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { Empty } from '../../parts/empty.tsx';
import type { PageView, Shortcut } from '../../state/editing.ts';
import { go } from '../../state/place.ts';
import { connection } from '../../state/server.ts';

const loaded = signal<ComponentType | undefined>(undefined);

/** The grid's code is fetched when the table is first shown. */
function LazyTable() {
  const isOnline = connection.value === 'online';
  useEffect(() => {
    if (isOnline) void import('./table.tsx').then(({ TablePage }) => (loaded.value = TablePage));
  }, [isOnline]);
  const Body = loaded.value;
  return Body ? <Body /> : <Empty>Opening the table…</Empty>;
}

export const TABLE_VIEW: PageView = { id: 'table', title: 'Table', Body: LazyTable };

export const TABLE_SHORTCUTS: Shortcut[] = [
  ['T', 'The table', { t: () => go({ view: 'table', inspected: undefined }) }],
  ['Ctrl+D Ctrl+Enter', 'In the table: fill down, and enter into every selected cell', {}],
  ['Esc Tab', 'One after the other, they leave the table', {}],
];
