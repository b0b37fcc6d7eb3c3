import { useLayoutEffect, useRef } from 'preact/hooks';
import { Empty } from '../parts/empty.tsx';
import { editing } from '../state/editing.ts';
import { game, gameAnswer } from '../state/game.ts';
import { go, place, UNFILTERED } from '../state/place.ts';
import { overview } from '../state/server.ts';
import type { Flow, FlowCell } from './flow.ts';
import { piles } from './hand.ts';
import { cellOf, currentCell, currentId, firstInSight, layout, sight } from './scroller.ts';
import { findings, sections, sheets } from './sections.ts';
import { Tile } from './tile.tsx';

/** How far past the window's edge tiles are kept ready, in pixels. */
const OVERSCAN = 320;

/** The scrolling pictures. Only those near the window exist, however many there are. */
export function Gallery() {
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const measure = () => {
      sight.width.value = element.clientWidth;
      sight.height.value = element.clientHeight;
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const flow = layout.value;
  const { gameId, view, groupId, query, facets } = place.value;
  const subject = JSON.stringify([gameId, view, groupId, query, facets]);
  const last = useRef<{ flow: Flow; subject: string } | undefined>(undefined);
  // Another subject starts from the top. A zoom or an edit keeps the same tile in sight.
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const top = sight.top.peek();
    const anchor = last.current && firstInSight(last.current.flow.cells, top);
    const moved = cellOf(anchor?.tile.id);
    if (subject !== last.current?.subject) element.scrollTo(0, 0);
    else if (anchor && moved && top > 0 && moved.y !== anchor.y)
      element.scrollTop = moved.y + ((top - anchor.y) * moved.height) / anchor.height;
    sight.top.value = element.scrollTop;
    last.current = { flow, subject };
  }, [flow, subject]);

  const [top, height, current] = [sight.top.value, sight.height.value, currentCell.value];
  const distance = (cell: FlowCell) => Math.max(0, top - cell.y - cell.height, cell.y - top - height);
  // The current tile stays, so that scrolling does not take the focus away.
  const near = height > 0 ? flow.cells.filter((cell) => cell === current || distance(cell) < OVERSCAN) : [];
  const follow = ({ target }: FocusEvent) => {
    currentId.value = (target as Element).closest<HTMLElement>('.tile')?.dataset.id ?? currentId.value;
  };
  const hint = view === 'box' && sections.value.length > 0 && findings.data.value?.hint;
  const HeadingTools = view === 'box' && editing.value?.HeadingTools;
  return (
    <>
      <p id="search-hint" role="status">
        {hint}
      </p>
      <section
        ref={scroller}
        id="gallery"
        class="scroller"
        aria-label="Pictures"
        tabIndex={-1}
        onScroll={({ currentTarget }) => (sight.top.value = currentTarget.scrollTop)}
        onFocusIn={follow}
      >
        <div class="canvas" style={{ height: `${flow.height}px` }}>
          {flow.headings.map(({ section: { id, title, detail, isStale }, x, y, width }) => (
            <div
              key={id}
              class="heading"
              data-group={id}
              style={{ left: `${x}px`, top: `${y}px`, width: `${width}px` }}
            >
              <h2>{title}</h2>
              <span>{detail}</span>
              {isStale && <span class="stale">Last good pictures: a file is broken</span>}
              {HeadingTools && <HeadingTools groupId={id} />}
            </div>
          ))}
          {near.map((cell) => (
            <Tile key={cell.tile.id} cell={cell} isCurrent={cell === current} />
          ))}
        </div>
        {sections.value.length === 0 && <Nothing />}
      </section>
    </>
  );
}

function Nothing() {
  const { view } = place.value;
  const answer = { sheets, hand: piles }[view] ?? gameAnswer;
  const failure = gameAnswer.failure.value ?? answer.failure.value;
  const groups = game.value?.groups ?? [];
  const chosen =
    groups.find(({ id }) => id === place.value.groupId) ?? groups.find(({ things }) => things.length > 0) ?? groups[0];
  if (!failure && view === 'box' && editing.value && chosen?.things.length === 0)
    return (
      <Empty>
        <p>{chosen.title} has nothing to print yet.</p>
        <button type="button" class="primary" onClick={() => go({ view: 'table', groupId: chosen.id })}>
          Fill in its table
        </button>
      </Empty>
    );
  if (failure || view !== 'box' || !chosen?.things.length)
    return <Empty>{failure ?? whyEmpty(!!answer.data.value)}</Empty>;
  return (
    <Empty>
      <p>Nothing matches.</p>
      <p>{findings.data.value?.hint}</p>
      <button type="button" onClick={() => go(UNFILTERED)}>
        Clear the filters
      </button>
    </Empty>
  );
}

function whyEmpty(isAnswered: boolean) {
  if (overview.value?.isComplete && overview.value.games.length === 0)
    return 'There is no game here yet. Run kitpress edit or kitpress init to start one.';
  if (!game.value || !isAnswered) return 'Laying out…';
  if (place.value.view === 'hand') return 'This game has no deck to deal from.';
  if (game.value.problems.length > 0) return 'Mend the problems below, and the pictures will appear.';
  const FirstComponent = editing.value?.FirstComponent;
  return FirstComponent ? <FirstComponent /> : `Nothing to show yet. Add a deck in data/cards/${game.value.id}/.`;
}
