import type { Size } from '../geometry/shapes.ts';

/** A picture file to make. Its size is in pixels. */
export interface PictureSpec extends Size {
  format: 'png' | 'jpg';
  dpi: number;
  /** What nothing is drawn on is clear, not white. Only for a PNG. */
  isClear: boolean;
  /** In pixels: the corners are clear outside this. Only for a PNG. */
  cornerRadius?: number;
  /** It shows a bitmap, which compresses differently from text and flat colour. */
  isPhoto: boolean;
}
