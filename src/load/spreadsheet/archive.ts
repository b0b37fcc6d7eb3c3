import { Unzip, UnzipInflate } from 'fflate';
import { Parser } from 'saxen';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';

/** The XML files inside a workbook, by path. */
export type Parts = Record<string, Uint8Array>;

/** Deflate packs at most a thousandfold, so a step this long cannot go far past the limit. */
const STEP = 8192;

/** Counts what comes out, since the sizes that an archive states may be false. */
export function unpack(archive: Uint8Array): Parts {
  const parts: Parts = {};
  let total = 0;
  const count = (bytes: number) => {
    total += bytes;
    checkLimit(total, LIMITS.workbookBytes, 'bytes in an unpacked workbook', 'Split it, or save the sheet as CSV.');
  };
  const unzip = new Unzip((file) => {
    count(1024);
    if (!/^(xl\/.*\.(xml|rels)|(content|styles)\.xml)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      count(chunk.length);
      chunks.push(chunk);
      if (isLast) parts[file.name] = Buffer.concat(chunks);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += STEP)
    unzip.push(archive.subarray(at, at + STEP), at + STEP >= archive.length);
  return parts;
}

export type XmlAttributes = Partial<Record<string, string>>;

export interface Visitor {
  open(tag: string, attributes: XmlAttributes): void;
  close?(tag: string): void;
  text?(text: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Walks one part, with names stripped of their prefixes. An absent part has no elements. */
export function walkXml(part: Uint8Array | undefined, visitor: Visitor): void {
  if (!part) return;
  new Parser()
    .on('openTag', (name, read, decode) => {
      const attributes: XmlAttributes = {};
      const typed = read();
      for (const key in typed) attributes[localName(key)] = decode(typed[key] as string);
      visitor.open(localName(name), attributes);
    })
    .on('closeTag', (name) => visitor.close?.(localName(name)))
    .on('text', (text, decode) => visitor.text?.(decode(text)))
    .parse(new TextDecoder().decode(part));
}
