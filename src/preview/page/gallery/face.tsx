import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type FacePicture, PICTURE_WIDTHS } from '../../protocol.ts';
import { classes } from '../parts/words.ts';
import { type GalleryTile, game, ink } from '../state/game.ts';
import { place } from '../state/place.ts';
import { leaders, urlOf } from '../state/server.ts';

/** Small text is easier to read when it is drawn large and scaled down. */
const LEAST_DENSITY = 1.5;
const CARD_CORNER_MM = 3;
const LONGEST_LEAD_MS = 150;

/** Pages have no bleed, and sheets show their own. */
export function bleedOf({ group }: GalleryTile): number {
  return place.value.showsBleed && group.kind !== 'sheets' && group.kind !== 'rulebook' ? (game.value?.bleed ?? 0) : 0;
}

interface FaceProps {
  tile: GalleryTile;
  picture: FacePicture;
  /** In CSS pixels, bleed included. */
  width: number;
  bleed?: number;
  /** Which side it is, if it is the picture that the user is looking at. After an edit, that comes first. */
  leads?: 'front' | 'back';
  /** Drawn over it, in millimetres from the top left of the cut. */
  children?: ComponentChildren;
}

/** One side of a thing. */
export function FaceView({ tile, picture, width, bleed = bleedOf(tile), leads, children }: FaceProps) {
  const [across, down] = [picture.width + 2 * bleed, picture.height + 2 * bleed];
  const { outline, folds, hash } = picture;
  // A net's outline has slits as well as edges, so it is drawn and not cut out.
  const isCutOut = outline?.endsWith('Z') === true && folds === undefined && bleed === 0;
  const box = `${-bleed} ${-bleed} ${across} ${down}`;
  const corner = tile.group.kind === 'deck' && bleed === 0 ? (CARD_CORNER_MM * width) / across : 0;
  const mask = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"><path d="${outline}"/></svg>`;
  const trim = bleed > 0 ? `M0 0H${picture.width}V${picture.height}H0Z` : undefined;
  const cut = isCutOut ? undefined : (outline ?? trim);
  // A picture that is large already gains nothing from more pixels, and takes longer to come.
  const pixels = Math.max(width * devicePixelRatio, Math.min(width * LEAST_DENSITY, 960));
  const look = {
    width: String(PICTURE_WIDTHS.find((step) => step >= pixels) ?? PICTURE_WIDTHS.at(-1)),
    bleed: bleed > 0 ? String(bleed) : undefined,
    ink: ink.value === 'low' && tile.group.kind !== 'sheets' ? 'low' : undefined,
  };
  const leadUrl = (version?: number) =>
    urlOf(version ? 'picture' : 'next-picture', {
      thing: tile.thing.key,
      side: leads,
      version: String(version ?? Date.now()),
      ...look,
    });
  const isItem = tile.group.kind !== 'sheets' && tile.group.kind !== 'rulebook';
  return (
    <div
      class={classes('face', isCutOut && 'shaped')}
      style={{ width: `${width}px`, height: `${Math.round((width * down) / across)}px`, '--corner': `${corner}px` }}
    >
      <Paper
        url={urlOf('picture', { hash, ...look })}
        leadUrl={leads && isItem ? leadUrl : undefined}
        name={tile.thing.name}
        mask={isCutOut ? `url("data:image/svg+xml,${encodeURIComponent(mask)}")` : ''}
      />
      <svg viewBox={box} aria-hidden="true">
        {cut && <path class="halo" d={cut} />}
        {cut && <path class={bleed > 0 ? 'trim' : 'cut'} d={cut} />}
        {folds && <path class="fold" d={folds} />}
        {children}
      </svg>
    </div>
  );
}

interface PaperProps {
  url: string;
  leadUrl?(version?: number): string;
  name: string;
  mask: string;
}

/** It keeps its old picture until the new one has arrived, so an edit never flickers. */
function Paper({ url, leadUrl, name, mask }: PaperProps) {
  const paper = useRef<HTMLDivElement>(null);
  const loading = useRef(new Set<HTMLImageElement>());
  const load = async (src: string, fetchPriority: HTMLImageElement['fetchPriority'] = 'auto') => {
    const waiting = loading.current;
    if (([...waiting].at(-1) ?? paper.current?.firstElementChild)?.getAttribute('src') === src) return;
    const image = Object.assign(new Image(), { fetchPriority, src, alt: name, draggable: false });
    waiting.add(image);
    // While somebody types, each picture is shown as it comes, unless a later one is there already.
    const show = () => {
      if (!waiting.has(image)) return;
      for (const earlier of waiting) if (waiting.delete(earlier) && earlier === image) break;
      paper.current?.replaceChildren(image);
    };
    await image.decode().then(show, () => waiting.delete(image));
  };
  // A picture that failed, since the server was away, is asked for again when the game next comes.
  useLayoutEffect(() => void load(url), [url, game.value]);
  useLayoutEffect(() => {
    if (!leadUrl) return;
    // A tab that is out of sight decodes nothing, and must not hold up the saving.
    const lead = (version?: number) =>
      Promise.race([load(leadUrl(version), 'high'), new Promise((done) => setTimeout(done, LONGEST_LEAD_MS))]);
    leaders.add(lead);
    return () => void leaders.delete(lead);
  });
  // Gives up what is on its way, so that the server need not draw it.
  useLayoutEffect(
    () => () => {
      for (const image of loading.current) image.removeAttribute('src');
    },
    [],
  );
  return <div ref={paper} class="paper" style={{ maskImage: mask }} />;
}
