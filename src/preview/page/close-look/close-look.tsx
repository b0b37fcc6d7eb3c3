import { ChevronLeft, ChevronRight, X, ZoomIn, ZoomOut } from 'lucide-preact';
import type { Hotspot, ThingSource } from '../../protocol.ts';
import { focusTile } from '../gallery/scroller.ts';
import { sizeOf } from '../gallery/sections.ts';
import { Modal } from '../parts/dialog.tsx';
import { FileLink } from '../parts/file-link.tsx';
import { IconButton } from '../parts/icon-button.tsx';
import { ProblemItem } from '../parts/problem.tsx';
import { dotted } from '../parts/words.ts';
import { editing } from '../state/editing.ts';
import type { GalleryTile } from '../state/game.ts';
import { go, place } from '../state/place.ts';
import { urlOf, useAnswer } from '../state/server.ts';
import { Faces } from './faces.tsx';
import { FieldLinks, pointingAt, SpotLinks } from './hotspots.tsx';
import { comeNearer, step } from './inspected.ts';

function close(): void {
  const { inspected } = place.peek();
  if (inspected === undefined) return;
  go({ inspected: undefined });
  comeNearer(0);
  queueMicrotask(() => focusTile(inspected));
}

/** One thing close up: both its sides, its fields, its problems and where each part of it was typed. */
export function CloseLook({ tile }: { tile: GalleryTile }) {
  const { thing, group } = tile;
  const source = useAnswer<ThingSource>(urlOf('source', { thing: thing.key })).data;
  const all = source?.sides.flat() ?? [];
  const isRecord = thing.record !== undefined && (group.kind === 'deck' || group.kind === 'pieces');
  const editor = editing.value;
  return (
    <Modal id="inspector" class={editor && isRecord ? 'editable' : ''} labelledBy="inspector-name" onClose={close}>
      <div class="look-bar">
        <IconButton icon={ChevronLeft} label="Previous" onClick={() => step(-1)} />
        <IconButton icon={ChevronRight} label="Next" onClick={() => step(1)} />
        <div class="look-title">
          <h2 id="inspector-name">{thing.name}</h2>
          <p id="inspector-size">
            {tile.isGone ? (
              <span class="stale">No longer printed</span>
            ) : (
              dotted(group.title, sizeOf(thing), thing.count > 1 && `${thing.count} copies`)
            )}
          </p>
        </div>
        {editor && <editor.UndoButtons />}
        <IconButton icon={ZoomOut} label="Zoom out" title="Zoom out (-)" onClick={() => comeNearer(-1)} />
        <IconButton icon={ZoomIn} label="Zoom in" title="Zoom in (+)" onClick={() => comeNearer(1)} />
        <IconButton icon={X} label="Close" title="Close (Esc)" autofocus onClick={close} />
      </div>
      <Faces tile={tile} sides={source?.sides ?? []} />
      <div class="about">
        {editor && isRecord ? <editor.RecordForm tile={tile} /> : <Facts tile={tile} all={all} />}
        <div class="sources">
          <p id="inspector-place">{source?.place && <FileLink place={source.place} />}</p>
          {all.length > 0 && <SpotLinks all={all} />}
        </div>
      </div>
    </Modal>
  );
}

function Facts({ tile: { thing, group, problems }, all }: { tile: GalleryTile; all: Hotspot[] }) {
  const fields = Object.entries(thing.fields).filter(([field]) => field !== 'count');
  return (
    <div class="facts">
      {editing.value && group.kind === 'board' && (
        <button type="button" onClick={() => go({ view: 'design', groupId: group.id, inspected: undefined })}>
          Change it in Design
        </button>
      )}
      <ul>
        {problems.map((problem, index) => (
          <ProblemItem key={index} problem={problem} />
        ))}
      </ul>
      <dl>
        {fields.map(([field, value]) => (
          <div key={field} {...pointingAt(field)}>
            <dt>
              {field} <FieldLinks all={all} field={field} />
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
