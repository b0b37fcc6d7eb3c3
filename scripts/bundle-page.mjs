import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licencesOf } from './bundle.mjs';

const PAGE = 'src/preview/page';

/** The page of `dev` and `edit`, for the browser. */
export async function bundlePage() {
  rmSync('dist/preview', { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: [
      { in: `${PAGE}/main.tsx`, out: 'page' },
      `${PAGE}/page.css`,
      `${PAGE}/index.html`,
      `${PAGE}/icon.svg`,
    ],
    outdir: 'dist/preview',
    loader: { '.html': 'copy', '.svg': 'copy' },
    external: ['*.ttf'],
    bundle: true,
    // What only `edit` needs is fetched only there.
    splitting: true,
    minify: true,
    metafile: true,
    format: 'esm',
    target: 'es2022',
    logLevel: 'warning',
  });
  writeFileSync('dist/preview/LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
}
