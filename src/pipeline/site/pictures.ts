import { shortHash } from '../../export/names.ts';
import type { PictureLink, PictureQueue } from '../../export/picture-queue.ts';
import { compact, cutPicture, dpiWithin, type PictureRequest } from '../../export/picture-requests.ts';
import type { Size } from '../../geometry/shapes.ts';
import { type Face, type Mark, pageFace } from '../../model/face/face.ts';
import type { OutputFolder } from '../../output/folder.ts';

/** The longer side of a picture, in pixels. A token is enlarged to be seen, and a board kept to what a phone can hold. */
const LEAST_SIDE = 320;
const MOST_SIDE = 2400;

export interface SitePicture extends Size {
  link: PictureLink;
  /** It is clear outside its outline. */
  isShaped: boolean;
}

/** A site's pictures. Each is named for its bytes, so a name tells nothing, and a browser never shows an old one. */
export class SitePictures {
  constructor(
    readonly queue: PictureQueue,
    readonly folder: OutputFolder,
    readonly dpi: number,
  ) {}

  of(face: Face): SitePicture {
    return this.#linked(
      compact(cutPicture(face, dpiWithin(face, this.dpi, Math.min(LEAST_SIDE, this.dpi * 2), MOST_SIDE))),
    );
  }

  /** Marks with no paper under them. */
  ofMarks(size: Size, marks: readonly Mark[], dpi = this.dpi): SitePicture {
    const face = pageFace(size, marks);
    const { sheet, spec } = cutPicture(face, dpiWithin(face, dpi, 1, MOST_SIDE));
    return this.#linked({ sheet, spec: { ...spec, isClear: true } });
  }

  #linked(request: PictureRequest): SitePicture {
    const { width, height, format, isClear } = request.spec;
    const link = this.queue.link(request, (file) => {
      const name = `pictures/${shortHash(file)}.${format}`;
      this.folder.write(name, file);
      return name;
    });
    return { link, width, height, isShaped: isClear };
  }
}
