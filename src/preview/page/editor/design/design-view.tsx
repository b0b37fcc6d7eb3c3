import { Sparkles } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { printed } from '../../../../model/value.ts';
import type { BoardView } from '../../../editor/board-protocol.ts';
import type { RecordTable } from '../../../editor/protocol.ts';
import { Empty } from '../../parts/empty.tsx';
import type { GalleryTile } from '../../state/game.ts';
import { go, showGroup } from '../../state/place.ts';
import { urlOf, useAnswer } from '../../state/server.ts';
import { BoardCanvas } from '../board/board-canvas.tsx';
import { openDialog } from '../overlays.tsx';
import { useRecordTable } from '../records/record-actions.ts';
import type { BindableField } from './binder.tsx';
import { canvasByKeys } from './deeds.ts';
import { FirstTemplate } from './first-template.tsx';
import { Handles } from './handles.tsx';
import { Looks } from './looks.tsx';
import { Palette } from './palette.tsx';
import { BoxPanel } from './panel.tsx';
import { RecordsStrip } from './records-strip.tsx';
import { Stage } from './stage.tsx';
import { chosen, design, designable, showsSides, side, sketch, tile as tileNow } from './subject.ts';
import { BoxTree } from './tree.tsx';

/** A value can be chosen by a field that has no more values than this. */
const MOST_CASES = 16;

function bindableFields({ group }: GalleryTile, table?: RecordTable): BindableField[] {
  return (table?.columns ?? []).map(({ field, label, kind, isList, choices = [] }) => {
    const used = group.things.flatMap(({ fields }) => fields[field] || []);
    const values = [
      ...new Set([
        ...(kind === 'choice' && choices.length <= MOST_CASES ? choices.map((one) => printed(one.label)) : []),
        ...used,
      ]),
    ];
    const isShared = values.length > 0 && values.length <= MOST_CASES && kind !== 'prose' && !isList;
    return { field, label, values: isShared ? values : undefined };
  });
}

/** A template, changed by hand on one of its records. */
export function DesignPage() {
  const tile = tileNow.value;
  const board = useAnswer<BoardView>(
    tile?.group.kind === 'board' ? urlOf('board', { component: tile.group.id }) : undefined,
    { isInStep: true },
  ).data;
  const [showsTemplate, setShowsTemplate] = useState(false);
  if (!tile) return <Empty>There is nothing to design yet. Add a deck first.</Empty>;
  const { group } = tile;
  return (
    <>
      <div class="tools">
        <select
          aria-label="What to design"
          value={group.id}
          onChange={({ currentTarget }) => showGroup(currentTarget.value)}
        >
          {designable.value.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        {group.kind !== 'board' && (
          <div class="segments">
            {['Front', 'Back', ...(tile.thing.net ? ['Sides'] : [])].map((name) => (
              <button
                key={name}
                type="button"
                aria-current={side.value === name.toLowerCase()}
                onClick={() => {
                  showsSides.value = name === 'Sides';
                  go({ showsBacks: name === 'Back' });
                }}
              >
                {name}
              </button>
            ))}
          </div>
        )}
        {group.kind === 'deck' && (
          <button type="button" onClick={() => openDialog(Looks, { group })}>
            <Sparkles size={15} aria-hidden="true" /> Looks
          </button>
        )}
        {board?.hasTemplate && (
          <div class="segments">
            {['Places and cells', 'Artwork'].map((name, index) => (
              <button
                key={name}
                type="button"
                aria-current={Number(showsTemplate) === index}
                onClick={() => setShowsTemplate(index > 0)}
              >
                {name}
              </button>
            ))}
          </div>
        )}
        {group.kind !== 'board' && <Legend />}
      </div>
      {group.kind !== 'board' || (board?.hasTemplate && showsTemplate) ? (
        <TemplateCanvas key={group.id} tile={tile} />
      ) : (
        board && <BoardCanvas key={group.id} tile={tile} board={board} />
      )}
    </>
  );
}

function Legend() {
  const file = sketch.value?.root.typed[0].file;
  const users = sketch.value?.view.templates[file ?? '']?.users ?? [];
  return (
    <p class="legend note">
      {users.length > 1 && <b>Shared by {new Intl.ListFormat('en').format(new Set(users))}</b>}
      <span class="file">{file}</span>
      <span class="cut">cut</span>
      <span class="safe">safe zone</span>
    </p>
  );
}

function TemplateCanvas({ tile }: { tile: GalleryTile }) {
  const table = useRecordTable(tile.group.kind === 'board' ? undefined : tile.group.id).data;
  const [view, now, box] = [design.data.value, sketch.value, chosen.value];
  const picture = side.value === 'back' && !tile.thing.net ? tile.thing.back : tile.thing.front;
  return (
    <div class="design">
      {now && (
        <section class="design-boxes" aria-label="Boxes, and what to add">
          <BoxTree sketch={now} />
          <Palette sketch={now} columns={table?.columns ?? []} />
        </section>
      )}
      <div class="design-middle">
        {picture ? (
          <Stage tile={tile} picture={picture} label="Canvas. Arrow keys move the chosen box" onKeyDown={canvasByKeys}>
            {(pixel) => now && <Handles sketch={now} picture={picture} pixel={pixel} />}
          </Stage>
        ) : (
          <div class="design-stage note">It has no back.</div>
        )}
        <RecordsStrip tile={tile} />
      </div>
      {now && box && <BoxPanel key={box.id} sketch={now} box={box} fields={bindableFields(tile, table)} />}
      {view?.isBroken && (
        <p class="box-panel first-template">
          A file is broken, so this is the last good picture. Mend the problem below, or undo.
        </p>
      )}
      {view && table && !now && !view.isBroken && <FirstTemplate view={view} table={table} group={tile.group} />}
    </div>
  );
}
