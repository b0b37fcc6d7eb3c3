export interface Span {
  text: string;
  bold: boolean;
  italic: boolean;
  /** `text` is what stood between braces: an icon or a reference. */
  token?: boolean;
  /** What follows a token's first word, in case that names a style or an icon. */
  inner?: Span[];
  /** It has no keywords, and keeps its quotes. */
  isLiteral?: boolean;
}
