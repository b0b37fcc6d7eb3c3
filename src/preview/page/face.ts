import { type FacePicture, PICTURE_WIDTHS } from '../protocol.ts';
import { element, fill } from './dom.ts';
import type { GalleryTile } from './sections.ts';
import { urlOf } from './server.ts';
import { inkNow, state } from './state.ts';

const SVG = 'http://www.w3.org/2000/svg';
/** Small text is easier to read when it is drawn large and scaled down. */
const LEAST_DENSITY = 1.5;
const CARD_CORNER_MM = 3;

/** Pages have no bleed, and sheets show their own. */
export function bleedOf({ group }: GalleryTile): number {
  return state.showsBleed && group.kind !== 'sheets' && group.kind !== 'rulebook' ? (state.game?.bleed ?? 0) : 0;
}

/** One side of a thing. It keeps its old picture until the new one has arrived, so an edit never flickers. */
export class FaceView {
  readonly #paper = element('div', { className: 'paper' });
  readonly #lines = document.createElementNS(SVG, 'svg');
  /** For the close look to draw on, in millimetres. */
  readonly overlay = document.createElementNS(SVG, 'svg');
  readonly root = element('div', { className: 'face' }, this.#paper, this.#lines, this.overlay);
  #loading?: HTMLImageElement;
  #url?: string;

  /** `width` is in CSS pixels, bleed included. */
  show(tile: GalleryTile, picture: FacePicture, width: number): void {
    const bleed = bleedOf(tile);
    const [across, down] = [picture.width + 2 * bleed, picture.height + 2 * bleed];
    const { outline, folds } = picture;
    // A net's outline has slits as well as edges, so it is drawn and not cut out.
    const isCutOut = outline?.endsWith('Z') === true && folds === undefined && bleed === 0;
    const box = `${-bleed} ${-bleed} ${across} ${down}`;
    const corner = tile.group.kind === 'deck' && bleed === 0 ? (CARD_CORNER_MM * width) / across : 0;
    const mask = `<svg xmlns="${SVG}" viewBox="${box}"><path d="${outline}"/></svg>`;
    Object.assign(this.root.style, { width: `${width}px`, height: `${Math.round((width * down) / across)}px` });
    this.root.style.setProperty('--corner', `${corner}px`);
    this.root.classList.toggle('shaped', isCutOut);
    this.#paper.style.maskImage = isCutOut ? `url("data:image/svg+xml,${encodeURIComponent(mask)}")` : '';

    const trim = bleed > 0 ? `M0 0H${picture.width}V${picture.height}H0Z` : undefined;
    const cut = isCutOut ? undefined : (outline ?? trim);
    for (const layer of [this.#lines, this.overlay]) layer.setAttribute('viewBox', box);
    fill(this.#lines, [cut, folds, bleed], () => [
      line('halo', cut),
      line(bleed > 0 ? 'trim' : 'cut', cut),
      line('fold', folds),
    ]);

    const pixels = width * Math.max(LEAST_DENSITY, devicePixelRatio);
    const query = {
      hash: picture.hash,
      width: String(PICTURE_WIDTHS.find((step) => step >= pixels) ?? PICTURE_WIDTHS.at(-1)),
      ...(bleed > 0 && { bleed: String(bleed) }),
      ...(inkNow() === 'low' && tile.group.kind !== 'sheets' && { ink: 'low' }),
    };
    this.#load(urlOf('picture', query), tile.thing.name);
  }

  /** Gives up a picture that is on its way, so that the server need not draw it. */
  cancel(): void {
    this.#loading?.removeAttribute('src');
    this.#loading = undefined;
  }

  #load(url: string, name: string): void {
    if (url === this.#url) return;
    this.cancel();
    this.#url = url;
    const image = element('img', { src: url, alt: name, draggable: false });
    this.#loading = image;
    image.decode().then(
      () => {
        if (this.#loading !== image) return;
        this.#loading = undefined;
        this.#paper.replaceChildren(image);
      },
      // It was overtaken by an edit, or the server is away. The next change asks again.
      () => {
        if (this.#loading === image) this.#url = undefined;
      },
    );
  }
}

export function line(kind: string, path?: string): SVGPathElement | undefined {
  if (path === undefined) return undefined;
  const drawn = document.createElementNS(SVG, 'path');
  drawn.setAttribute('d', path);
  drawn.classList.add(kind);
  return drawn;
}
