import { useRef, useState } from 'preact/hooks';
import { BUNDLED_PREFIX } from '../../../../model/project/assets.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { counted } from '../../parts/words.ts';
import { urlOf, useAnswer } from '../../state/server.ts';
import { names, thumbnailUrl } from './names.ts';

/** The game's own icons and the bundled set, by name. */
export function IconPicker({ onPick, onClose }: { onPick(icon: string): void; onClose(): void }) {
  const [search, setSearch] = useState('');
  const { data } = useAnswer<{ names: string[]; total: number }>(urlOf('icons', { search }), { subject: 'icons' });
  const grid = useRef<HTMLDivElement>(null);
  const own = (names.value?.icons ?? []).filter((name) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const found = [...own, ...(data?.names ?? []).map((name) => BUNDLED_PREFIX + name)];
  const pick = (icon?: string) => {
    if (icon === undefined) return;
    onPick(icon);
    onClose();
  };
  const move = (event: KeyboardEvent) => {
    const buttons = [...(grid.current?.querySelectorAll('button') ?? [])];
    const across = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    if (by === undefined || (at < 0 && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    buttons[at < 0 ? 0 : at + by]?.focus();
  };
  const onSearchKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return move(event);
    event.preventDefault();
    pick(found[0]);
  };
  const rest = data ? data.total - data.names.length : 0;
  return (
    <Dialog title="Choose an icon" class="icon-picker" onClose={onClose}>
      <input
        type="search"
        autofocus
        aria-label="Search the icons"
        placeholder="Search: sword, coin, dragon…"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        onKeyDown={onSearchKey}
      />
      <div ref={grid} class="icon-grid">
        {found.map((icon, index) => (
          <button
            key={icon}
            type="button"
            title={icon}
            tabIndex={index === 0 ? 0 : -1}
            onClick={() => pick(icon)}
            onKeyDown={move}
          >
            <img src={thumbnailUrl(icon)} alt="" loading="lazy" />
            <span class="name">{index < own.length ? <b>{`{${icon}}`}</b> : icon.replace(BUNDLED_PREFIX, '')}</span>
          </button>
        ))}
      </div>
      <p class="note" role="status">
        {data && found.length === 0 && 'No icon has that in its name. Try one plain word, in English. '}
        {rest > 0 && `${counted(rest, 'more icon')}: search to find them. `}
        The set is from game-icons.net, and the kit’s cover credits it.
      </p>
    </Dialog>
  );
}
