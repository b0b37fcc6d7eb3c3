import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

/** These find their own binaries or data, so they stay where npm put them. */
const EXTERNAL = ['sharp', '@hyzyla/pdfium'];

/** HarfBuzz shapes our text, so pdfkit is given fontkit without its shapers and web font formats. */
const leanFontkit = {
  name: 'lean-fontkit',
  setup(bundler) {
    // Its Unicode table must be the inline one, since a bundle has no file beside it.
    bundler.onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({
      path: `${resolveDir}/binaryTrie.browser.js`,
    }));
    bundler.onResolve({ filter: /^fontkit$/ }, ({ resolveDir }) => ({
      path: 'lean',
      namespace: 'fontkit',
      pluginData: resolveDir,
    }));
    bundler.onLoad({ filter: /./, namespace: 'fontkit' }, ({ pluginData }) => ({
      resolveDir: pluginData,
      contents: `import { registerFormat } from 'fontkit/core';
        import { TTFFont } from 'fontkit/formats/TTFFont';
        export { create } from 'fontkit/core';
        registerFormat(TTFFont);`,
    }));
  },
};

/** Large libraries that only some runs need. Each is a bundle of its own, which the others do not pay to load. */
const SEPARATE =
  /^(ajv|yaml|handlebars|markdown-it|@marcbachmann\/cel-js|yoga-layout|csv-parse|chokidar|diff|re2js|numfmt|fflate|bidi-js|image-size|uqr|open|gettext-parser)(\/|$)/;

/** The command line and the library, for bin/bundle.js to load. */
export async function bundleProgram() {
  const libraries = new Map();
  const separate = {
    name: 'separate',
    setup(bundler) {
      bundler.onResolve({ filter: SEPARATE }, ({ path, importer }) => {
        if (importer.includes('node_modules')) return undefined;
        libraries.set(path.replace(/\W+/g, '-'), path);
        return { path, namespace: 'separate' };
      });

      bundler.onLoad({ filter: /./, namespace: 'separate' }, ({ path }) => ({
        contents: `module.exports = require('bundle:${path.replace(/\W+/g, '-')}');`,
      }));
    },
  };
  const entry = "export * as library from './src/index.ts'; export { main } from './src/cli/main.ts';";
  const inputs = await bundle('program', entry, [leanFontkit, separate]);
  const rest = await Promise.all([...libraries].map(([name, path]) => bundle(name, reexport(path))));

  writeFileSync('dist/lib/LICENSES.txt', licencesOf([...inputs, ...rest.flat(), 'node_modules/harfbuzzjs/dist']));
  execFileSync(process.execPath, ['scripts/warm-up.cjs', ...libraries.keys()], { stdio: 'pipe', encoding: 'utf8' });
}

/** To an importer, the default of a CommonJS module is the module, so that must be the library's default. */
function reexport(path) {
  return `const library = require('${path}');
    const { default: main, ...named } = library;
    module.exports = main ? Object.assign(main, Object.fromEntries(Object.entries(named).filter(([key]) => !(key in main)))) : library;`;
}

/** Writes one bundle, and returns the files that went into it. */
async function bundle(name, contents, plugins = []) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    external: [...EXTERNAL, 'bundle:*'],
    // Only its parser is used.
    alias: { handlebars: 'handlebars/dist/cjs/handlebars/compiler/base.js' },
    plugins,
    // Yoga would fetch its own inline WebAssembly, and loading Node's fetch takes longer than all of Yoga.
    define: { 'import.meta.url': '__bundleUrl', fetch: 'undefined' },
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    metafile: true,
    write: false,
    logLevel: 'warning',
  });
  const code = outputFiles[0].text
    // A script cannot import. What is left to import is awaited, and `require` finds it.
    .replace(/(?<![\w.$])import\((?=\s*")/g, 'require(')
    // esbuild leaves regular expressions as typed, and the loader reads one byte a character.
    .replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
  writeFileSync(`dist/lib/${name}.js`, `(function (module, require, __bundleUrl) {${code}\n})`);
  return Object.keys(metafile.inputs);
}

/** The script of the threads that draw an export's pictures. */
export async function bundlePictureWorker() {
  await build({
    entryPoints: ['src/render/picture-worker.ts'],
    outfile: 'dist/lib/picture-worker.mjs',
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: EXTERNAL,
    logLevel: 'warning',
  });
}

export function licencesOf(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return [...packages]
    .sort()
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
      const file = readdirSync(folder).find((found) => /^licen[cs]e/i.test(found));
      return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
    })
    .join('\n\n');
}
