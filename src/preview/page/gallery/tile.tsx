import { signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { animate } from '../parts/animate.ts';
import { FileLink } from '../parts/file-link.tsx';
import { classes } from '../parts/words.ts';
import { worstOf } from '../state/game.ts';
import { go, place, turned } from '../state/place.ts';
import { FaceView } from './face.tsx';
import type { FlowCell } from './flow.ts';

/** The keys of the things that the last save changed. */
export const glowing = signal<ReadonlySet<string>>(new Set());

const GLOW = ['#f0a93b', '#f0a93b', '#f0a93b00'].map((color) => ({ boxShadow: `0 0 0 7px ${color}` }));

/** A picture in the gallery, with its name and its worst problem. */
export function Tile({ cell, isCurrent }: { cell: FlowCell; isCurrent: boolean }) {
  const { tile, x, y, width, pictureWidth } = cell;
  const { thing, problems, group } = tile;
  const wantsBack = place.value.showsBacks !== turned.value.has(tile.id);
  const isTurned = wantsBack && thing.back !== undefined;
  const lacksBack = wantsBack && !isTurned && (group.kind === 'deck' || group.kind === 'pieces');
  const problem = worstOf(problems);
  const tabIndex = isCurrent ? 0 : -1;

  const button = useRef<HTMLButtonElement>(null);
  const wasTurned = useRef(isTurned);
  useEffect(() => {
    if (wasTurned.current !== isTurned)
      animate(button.current, [{ scale: '0 1' }, { scale: '1 1' }], { duration: 200 });
    wasTurned.current = isTurned;
  }, [isTurned]);
  const glow = glowing.value.has(thing.key) && glowing.value;
  useEffect(() => {
    if (glow) animate(button.current?.firstElementChild ?? null, GLOW, { duration: 1400 });
  }, [glow]);

  return (
    <div
      class={classes('tile', problem?.severity, tile.id !== thing.key && 'dealt')}
      data-id={tile.id}
      data-key={thing.key}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px` }}
    >
      <button
        ref={button}
        type="button"
        class="open"
        tabIndex={tabIndex}
        aria-label={[thing.name, isTurned && 'back', problem?.severity].filter(Boolean).join(', ')}
        onClick={() => go({ inspected: tile.id })}
      >
        <FaceView tile={tile} picture={(isTurned && thing.back) || thing.front} width={pictureWidth} />
      </button>
      {problem && (
        <div class="flag">
          <p title={problem.message}>{problem.message}</p>
          <FileLink place={problem} isShort tabIndex={tabIndex} />
          {problems.length > 1 && ` and ${problems.length - 1} more`}
        </div>
      )}
      <div class="caption">
        <span class="name" title={thing.name}>
          {thing.name}
        </span>
        {thing.count > 1 && <span class="copies">×{thing.count}</span>}
        {lacksBack && <span>no back</span>}
      </div>
    </div>
  );
}
