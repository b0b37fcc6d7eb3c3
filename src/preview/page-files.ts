import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { packageFile } from '../support/package-file.ts';
import type { Reply } from './reply.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
};

/** The page's own files, which are the only ones that are ever served. No part of a request is used as a path. */
export class PageFiles {
  readonly #files = new Map([
    ...readdirSync(packageFile('dist/preview')).map((name) => [`/${name}`, `dist/preview/${name}`] as const),
    ['/', 'dist/preview/index.html'],
    ['/regular.ttf', 'assets/fonts/FiraSans-Regular.ttf'],
    ['/bold.ttf', 'assets/fonts/FiraSans-Bold.ttf'],
  ]);

  async answer(path: string): Promise<Reply | undefined> {
    const file = this.#files.get(path);
    if (file === undefined) return undefined;
    return { type: TYPES[extname(file)] ?? 'text/plain; charset=utf-8', body: await readFile(packageFile(file)) };
  }
}
