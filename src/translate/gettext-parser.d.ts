declare module 'gettext-parser' {
  export interface PoEntry {
    msgid: string;
    msgctxt?: string;
    msgid_plural?: string;
    msgstr: string[];
    /** `#`, `#.`, `#:`, `#,` and `#|`. */
    comments?: Partial<Record<'translator' | 'extracted' | 'reference' | 'flag' | 'previous', string>>;
  }

  /** By context, then by `msgid`. */
  export type PoTable = Record<string, Record<string, PoEntry>>;

  export interface PoFile {
    charset?: string;
    headers?: Record<string, string>;
    translations: PoTable;
    obsolete?: PoTable;
  }

  export const po: {
    compile(file: PoFile, options?: { foldLength: number }): Buffer;
  };
}
