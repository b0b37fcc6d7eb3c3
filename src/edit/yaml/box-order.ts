import { FLOWS } from '../../model/box-flows.ts';
import { TEXT_PROPERTIES } from '../../model/box-properties.ts';

/** A box's keys as a tidy person types them: whether it is there, what it shows, where, and then how it looks. */
export const BOX_KEY_ORDER = [
  'if unless each as repeat use with',
  'text content icon image image-fallback qr show side line arrow object-fit object-position zoom image-bleed',
  'left right top bottom width height min-width min-height max-width max-height grow align-self rotate margin wrap-around',
  'columns padding gap flex-wrap align-items justify-content overflow',
  'shape path background border-width border-style border-color border-radius box-shadow opacity low-ink',
  ...Object.keys(TEXT_PROPERTIES),
  'text-curve max-lines fit stamp allow',
  ...FLOWS,
].flatMap((keys) => keys.split(' '));
