import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { bundlePictureWorker, bundleProgram } from './bundle.mjs';
import { bundlePage } from './bundle-page.mjs';
import { compileSchemas } from './compile-schemas.mjs';

rmSync('dist/lib', { recursive: true, force: true });
mkdirSync('dist/lib', { recursive: true });
// Asking Node where a package keeps a file takes longer than compiling these does.
for (const name of ['harfbuzz.wasm', 'harfbuzz-subset.wasm'])
  copyFileSync(`node_modules/harfbuzzjs/dist/${name}`, `dist/lib/${name}`);
await compileSchemas();
await bundlePictureWorker();
await bundlePage();
await bundleProgram();
