import { type Color, channels, contrasting, lightness } from '../../model/color.ts';
import type { TextStroke } from '../../model/face/face.ts';
import type { Art } from './art.ts';

/** As a share of the emoji's size, and in points. */
const RIM = { share: 0.04, least: 0.3, most: 1.5 };
/** A colour shows on another if it is this much lighter or darker, or this far from it in one channel. */
const SHOWS = { lightness: 0.22, channel: 100 };

function showsOn(ground: Color, color: Color): boolean {
  const under = channels(ground);
  return (
    Math.abs(lightness(color) - lightness(ground)) >= SHOWS.lightness ||
    channels(color).some((channel, index) => Math.abs(channel - (under[index] as number)) >= SHOWS.channel)
  );
}

/** Nobody chose an emoji's colours, so one that would be lost on its ground is outlined in the colour of the words. */
export function rimOf({ isEmoji, shapes }: Art, size: number, ink: Color, background: Color): TextStroke | undefined {
  if (!isEmoji || !shapes) return undefined;
  // Words that would not show on the background lie on something else, such as art.
  const ground = showsOn(background, ink) ? background : contrasting(ink);
  if (shapes.some(({ fill, stroke }) => showsOn(ground, fill ?? stroke ?? ground))) return undefined;
  return { color: ink, width: Math.min(RIM.most, Math.max(RIM.least, RIM.share * size)) };
}
