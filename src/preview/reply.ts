import type { Readable } from 'node:stream';

export interface Reply {
  status?: number;
  type: string;
  /** A stream is destroyed if the page stops listening. */
  body: string | Buffer | Readable;
  headers?: Record<string, string>;
}

export const refusal = (status: number, body: string): Reply => ({ status, type: 'text/plain; charset=utf-8', body });

export const json = (value: unknown): Reply => ({ type: 'application/json', body: JSON.stringify(value ?? null) });

export const NOT_FOUND = refusal(404, 'There is no such thing in this preview.');

/** A file for the browser to save. */
export function attachment(name: string, type: string, body: Buffer | Readable): Reply {
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return { type, body, headers: { 'content-disposition': `attachment; filename*=UTF-8''${encoded}` } };
}
