import { Minus, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../../../geometry/shapes.ts';
import { capitalised } from '../../../../model/names.ts';
import type { BoardGrid, BoardSpot, BoardView } from '../../../editor/board-protocol.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { counted } from '../../parts/words.ts';
import type { GalleryTile } from '../../state/game.ts';
import { FormDialog, NameInput } from '../controls/form-dialog.tsx';
import { openOnArrows } from '../design/binder.tsx';
import { Stage, zoomStage } from '../design/stage.tsx';
import { openDialog } from '../overlays.tsx';
import { act } from '../saving/send.ts';
import { type Dab, GridLayer } from './grid-layer.tsx';
import { addLink, addPlace, moveSpot, removeRecord, renameSpot, spellOut } from './map-edits.ts';
import { MapLayer } from './map-layer.tsx';
import { BoardFields } from './record-panel.tsx';

/** A brush is `paint` and a symbol. */
type BoardTool = 'move' | 'link' | 'walls' | `paint ${string}`;

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
const ZOOM_KEYS: Record<string, number> = { '+': 1, '=': 1, '-': -1, 0: 0 };

const HELP = {
  move: 'Drag a place, a track or a slot. Double-click the board to add a place. Arrow keys nudge the chosen one.',
  link: 'Drag from one place to another.',
  walls:
    'Click or drag along the edges of cells. Start on a wall to take walls away. By keys: arrows, then 1 for the first side, clockwise.',
  paint: 'Click or drag over cells. By keys: arrows, then Space.',
};

function AskName({
  title,
  value,
  onName,
  onClose,
}: {
  title: string;
  value?: string;
  onName(name: string): unknown;
  onClose(): void;
}) {
  return (
    <FormDialog title={title} deed="OK" onSubmit={async (entered) => onName(entered('name'))} onClose={onClose}>
      <NameInput label="Name" value={value} />
    </FormDialog>
  );
}

/** Its name's first letter, if that is free. */
function freeSymbol(name: string, { legend }: BoardGrid): string {
  const letters = [
    ...name.toUpperCase().replace(/[^A-Z]/g, ''),
    ...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz',
  ];
  return letters.find((letter) => legend.every(({ id }) => id !== letter)) ?? name.replace(/[\s|]/g, '');
}

export function BoardCanvas({ tile, board }: { tile: GalleryTile; board: BoardView }) {
  const { grid, spots, links } = board;
  const size = { width: tile.thing.front.width, height: tile.thing.front.height };
  const [tool, setTool] = useState<BoardTool>(grid ? `paint ${grid.legend.at(-1)?.id}` : 'move');
  const [chosenId, choose] = useState<string>();
  const [cursorAt, setCursor] = useState<number>();
  const brush = grid?.legend.find(({ id }) => tool === `paint ${id}`);
  const isOnGrid = grid !== undefined && (brush !== undefined || tool === 'walls');
  const [spot, link] = [spots.find(({ id }) => id === chosenId), links.find(({ id }) => id === chosenId)];
  const cursor = grid?.cells[cursorAt ?? -1];
  const subject = { game: board.game, component: tile.group.id };

  const stroke = (dabs: Dab[]) => {
    const cells = dabs.map(({ cell: { column, row } }) => ({ column, row }));
    if (brush) return act(`Paint ${brush.name}`, [{ do: 'paint', ...subject, symbol: brush.id, cells }]);
    const isWalled = !dabs[0]?.cell.walls[dabs[0].side ?? 0];
    const sides = cells.map((cell, index) => ({ ...cell, side: dabs[index]?.side ?? 0 }));
    return act(isWalled ? 'Build walls' : 'Take walls away', [{ do: 'walls', ...subject, isWalled, sides }]);
  };
  const askPlace = (at: Point) =>
    openDialog(AskName, { title: 'A new place', onName: (name: string) => addPlace(board, name, at, size, choose) });
  const addKind = (name: string) => {
    const symbol = grid ? freeSymbol(name, grid) : '';
    const edits = [{ path: ['legend', symbol], set: { name, background: '#c9d6f2' }, was: null }];
    // A grid with no legend has just one symbol, which must then be in it.
    const plain =
      grid?.legend.length === 1 && grid.legend[0]?.id === '.'
        ? [{ path: ['legend', '.'], set: grid.legend[0].fields }]
        : [];
    return act(`Add ${name}`, [{ do: 'values', file: board.file, edits: [...plain, ...edits] }], {
      alongside: () => setTool(`paint ${symbol}`),
    });
  };

  const keyOnGrid = ({ cells }: BoardGrid, key: string) => {
    const [across = 0, down = 0] = ARROWS[key] ?? [];
    const next = cells.findIndex(
      ({ column, row }) => !cursor || (column === cursor.column + across && row === cursor.row + down),
    );
    if (key in ARROWS) return () => next >= 0 && setCursor(next);
    if (cursor && brush && (key === ' ' || key === 'Enter')) return () => stroke([{ cell: cursor }]);
    return cursor && !brush && cursor.corners[Number(key) - 1]
      ? () => stroke([{ cell: cursor, side: Number(key) - 1 }])
      : undefined;
  };
  const keyOnMap = ({ key, shiftKey }: KeyboardEvent) => {
    const [across = 0, down = 0] = (ARROWS[key] ?? []).map((way) => way * (shiftKey ? 10 : 1));
    if (spot && key in ARROWS) return () => moveSpot(board, spot, { x: spot.x + across, y: spot.y + down }, size);
    const record = spot ?? link;
    return record && (key === 'Delete' || key === 'Backspace') ? () => removeRecord(board, record) : undefined;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey) return;
    const zoom = ZOOM_KEYS[event.key];
    const run = zoom !== undefined ? () => zoomStage(zoom) : isOnGrid ? keyOnGrid(grid, event.key) : keyOnMap(event);
    if (run) event.preventDefault();
    run?.();
  };
  const toolButton = (one: BoardTool, label: string, swatch?: { symbol: string; color?: string }) => (
    <button key={one} type="button" aria-pressed={tool === one} onClick={() => setTool(one)}>
      {swatch && (
        <span class="swatch" style={{ borderColor: swatch.color }} aria-hidden="true">
          {swatch.symbol}
        </span>
      )}
      <span class="name">{label}</span>
    </button>
  );
  const sizer = ({ cells }: BoardGrid, line: 'row' | 'column') => {
    const count = (cells.at(-1)?.[line] ?? 0) + 1;
    const button = (label: string, isAdded: boolean) => (
      <IconButton
        icon={isAdded ? Plus : Minus}
        label={label}
        disabled={!isAdded && count === 1}
        onClick={() => act(label, [{ do: 'resize-grid', ...subject, line, isAdded }])}
      />
    );
    return (
      <div class="grid-sizer">
        {button(`Take the last ${line} away`, false)}
        <span role="status">{counted(count, line)}</span>
        {button(`Add a ${line}`, true)}
      </div>
    );
  };
  return (
    <div class="design">
      <section class="design-boxes board-tools" aria-label="Tools">
        <h2 class="label">Places</h2>
        {toolButton('move', 'Move')}
        {toolButton('link', 'Draw links')}
        <button
          type="button"
          class="quiet"
          onClick={() => askPlace({ x: Math.round(size.width / 2), y: Math.round(size.height / 2) })}
        >
          <Plus size={15} aria-hidden="true" /> Add a place
        </button>
        {grid && (
          <>
            <h2 class="label">Grid</h2>
            {toolButton('walls', 'Walls')}
            {grid.legend.map(({ id, name, color }) =>
              toolButton(`paint ${id}`, capitalised(name), { symbol: id, color }),
            )}
            <button
              type="button"
              class="quiet"
              onClick={() => openDialog(AskName, { title: 'A new kind of cell', onName: addKind })}
            >
              <Plus size={15} aria-hidden="true" /> Add a kind of cell
            </button>
            <h2 class="label">Size</h2>
            {sizer(grid, 'column')}
            {sizer(grid, 'row')}
          </>
        )}
      </section>
      <div class="design-middle">
        <Stage tile={tile} picture={tile.thing.front} label="The board" onKeyDown={onKeyDown}>
          {(pixel) =>
            isOnGrid ? (
              <GridLayer grid={grid} isWalling={!brush} cursor={cursor} onStroke={stroke} />
            ) : (
              <MapLayer
                {...{ board, size, pixel }}
                isLinking={tool === 'link'}
                chosen={chosenId}
                onChoose={choose}
                onOpenGround={askPlace}
              />
            )
          }
        </Stage>
      </div>
      <section class="box-panel board-panel" aria-label="What is chosen">
        <p class="note" role="status">
          {HELP[tool.split(' ')[0] as keyof typeof HELP]} {isOnGrid && cursor && <b>On {cursor.id}.</b>}
        </p>
        {isOnGrid && brush && !brush.isGap && <BoardFields key={brush.id} record={brush} kind="cell" />}
        {!isOnGrid && (
          <select
            aria-label="Place or link"
            value={(spot ?? link)?.id ?? ''}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            <option value="">Choose a place or a link…</option>
            {[...spots, ...links].map(({ id, name }, index) => (
              <option key={index} value={id}>
                {name}
              </option>
            ))}
          </select>
        )}
        {!isOnGrid && spot && <SpotPanel key={spot.id} board={board} spot={spot} />}
        {!isOnGrid && !spot && link && (
          <>
            <div class="cluster">
              {link.isShort && (
                <button type="button" onClick={() => spellOut(link)}>
                  Label it, or change its look
                </button>
              )}
              <button type="button" onClick={() => removeRecord(board, link)}>
                Delete
              </button>
            </div>
            {!link.isShort && <BoardFields key={link.id} record={link} kind="link" />}
          </>
        )}
      </section>
    </div>
  );
}

function SpotPanel({ board, spot }: { board: BoardView; spot: BoardSpot }) {
  const others = board.spots.filter((other) => other.isPlace && other !== spot);
  return (
    <>
      <div class="cluster">
        {spot.isPlace && (
          <select
            aria-label="Link it to"
            onKeyDown={openOnArrows}
            value=""
            onChange={({ currentTarget }) => addLink(board, spot, others[Number(currentTarget.value)] as BoardSpot)}
          >
            <option value="">Link to…</option>
            {others.map(({ name }, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </select>
        )}
        <button
          type="button"
          onClick={() =>
            openDialog(AskName, {
              title: `Rename ${spot.name}`,
              value: spot.name,
              onName: (name: string) => renameSpot(spot, name),
            })
          }
        >
          Rename
        </button>
        <button type="button" onClick={() => removeRecord(board, spot)}>
          Delete
        </button>
      </div>
      <BoardFields record={spot} kind={spot.isPlace ? 'place' : 'other'} />
    </>
  );
}
