import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from 'lucide-preact';
import type { GalleryItem } from '../../../protocol.ts';
import { FaceView } from '../../gallery/face.tsx';
import { IconButton } from '../../parts/icon-button.tsx';
import { classes, counted } from '../../parts/words.ts';
import { type GalleryTile, tiles, worstOf } from '../../state/game.ts';
import { keysOf } from './sketch.ts';
import { zoomStage } from './stage.tsx';
import { chosen, side, thingKey } from './subject.ts';

const MOST_SHOWN = 14;
const THUMBNAIL_HEIGHT = 76;

/** By the fields that the chosen box prints, or else by all. */
function longest(things: readonly GalleryItem[]): GalleryItem | undefined {
  const text = String(chosen.value && keysOf(chosen.value).text);
  const words = new Set(
    text.match(/\{\{.*?\}\}/g)?.flatMap((formula) => formula.match(/(?<=\[)[^\]]+|[\p{L}\p{N}_-]+/gu) ?? []),
  );
  const isPrinted = things.some(({ fields }) => Object.keys(fields).some((field) => words.has(field)));
  const lengthOf = ({ fields }: GalleryItem) =>
    Object.entries(fields).reduce(
      (total, [field, value]) =>
        total + (isPrinted ? Number(words.has(field)) : Number(value.includes(' '))) * value.length,
      0,
    );
  return things.reduce((most, thing) => (lengthOf(thing) > lengthOf(most) ? thing : most));
}

/** The other records in this template. Those that have a problem come first, so a change that breaks one shows at once. */
export function RecordsStrip({ tile }: { tile: GalleryTile }) {
  const { things } = tile.group;
  const at = things.indexOf(tile.thing);
  const all = things.flatMap(({ key }) => tiles.value.get(key) ?? []);
  const faulty = all.filter(({ problems }) => problems.length > 0);
  const from = Math.max(0, Math.min(at - 3, all.length - MOST_SHOWN));
  const shown = [...new Set([...faulty.slice(0, MOST_SHOWN), ...all.slice(from, from + MOST_SHOWN)])].slice(
    0,
    MOST_SHOWN,
  );
  const show = (thing?: GalleryItem) => (thingKey.value = thing?.key);
  const severity = worstOf(faulty.flatMap(({ problems }) => problems))?.severity;
  return (
    <div class="records-strip">
      <div class="cluster">
        <IconButton icon={ChevronLeft} label="The record before" onClick={() => show(things.at(at - 1))} />
        <IconButton
          icon={ChevronRight}
          label="The next record"
          onClick={() => show(things[(at + 1) % things.length])}
        />
        <span class="name" role="status">
          <b>{tile.thing.name}</b>{' '}
          <span class="note">
            {at + 1} of {things.length.toLocaleString('en')}
          </span>
        </span>
        {severity && (
          <span class={`badge ${severity}`}>{counted(faulty.length, 'has a problem', 'have a problem')}</span>
        )}
        <button type="button" onClick={() => show(longest(things))}>
          Longest text
        </button>
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoomStage(-1)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoomStage(1)} />
      </div>
      <div class="thumbnails">
        {shown.map((other) => {
          const picture = (side.value === 'back' && other.thing.back) || other.thing.front;
          const problem = worstOf(other.problems);
          return (
            <button
              key={other.id}
              type="button"
              class={classes('open', problem?.severity)}
              aria-current={other === tile}
              aria-label={`Show ${other.thing.name}`}
              title={problem?.message ?? other.thing.name}
              onClick={() => show(other.thing)}
            >
              <FaceView
                tile={other}
                picture={picture}
                bleed={0}
                width={Math.round((THUMBNAIL_HEIGHT * picture.width) / picture.height)}
              />
            </button>
          );
        })}
      </div>
    </div>
  );
}
