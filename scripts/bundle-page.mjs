import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
  await bundleSite();
}

/** The files that every exported site has. A page that is opened from a disk may load no module. */
async function bundleSite() {
  rmSync('dist/site', { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: [{ in: `${PAGE}/site/main.ts`, out: 'site' }, `${PAGE}/site/site.css`],
    outdir: 'dist/site',
    external: ['*.ttf'],
    bundle: true,
    minify: true,
    metafile: true,
    format: 'iife',
    target: 'es2022',
    logLevel: 'warning',
  });
  copyFileSync('assets/fonts/FiraSans-Regular.ttf', 'dist/site/regular.ttf');
  copyFileSync('assets/fonts/FiraSans-Bold.ttf', 'dist/site/bold.ttf');
  const licences = [
    "These are the terms of this site's script, styles and fonts. The game's own are on its pages.",
    `kitpress\n\n${readFileSync('LICENSE', 'utf8')}`,
    `Fira Sans\n\n${readFileSync('assets/fonts/FiraSans-LICENSE.txt', 'utf8')}`,
    licencesOf(Object.keys(metafile.inputs)),
  ];
  writeFileSync('dist/site/LICENSES.txt', licences.join('\n\n'));
}
