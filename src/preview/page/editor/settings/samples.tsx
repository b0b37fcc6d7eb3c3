import { FaceView } from '../../gallery/face.tsx';
import type { GalleryTile } from '../../state/game.ts';

interface SampleProps {
  tile: GalleryTile;
  width: number;
  isBack?: boolean;
}

/** A picture that shows the effect of what is typed beside it. */
export function Sample({ tile, width, isBack }: SampleProps) {
  const { front, back, name } = tile.thing;
  const picture = isBack ? back : front;
  if (!picture) return null;
  // A small token is not blown up to the size of a card.
  const shown = Math.min(
    width,
    Math.round(picture.width * 4.5),
    Math.round((width * 1.8 * picture.width) / picture.height),
  );
  return (
    <div class="effect">
      <FaceView tile={tile} picture={picture} width={shown} bleed={0} />
      <span class="name">{isBack ? 'Back' : name}</span>
    </div>
  );
}
