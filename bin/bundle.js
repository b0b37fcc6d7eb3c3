// Loads the bundled program with V8's compiled code for it, since compiling is much of a small build.
const { existsSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

// V8 accepts code from another release of the same major Node, and then crashes, so the name says whose it is.
const RUNTIME = `${process.version}-${process.platform}-${process.arch}`;

/** Each bundle that has been loaded, by name: the program, and the large libraries that only some runs need. */
const loaded = new Map();

/**
 * A command is over before V8's most thorough optimising repays the processor time that it takes, so the command line
 * asks for less. The usual values are those of Node 20's V8, where this saves a fifth of a small build. On Node 26 it saves
 * under a tenth, so that is left alone.
 */
const SHORT_RUN_FLAGS = [
  '--max-inlined-bytecode-size-cumulative=0',
  '--interrupt-budget=200000',
  '--wasm-tiering-budget=200000000',
];
const USUAL_FLAGS = [
  '--max-inlined-bytecode-size-cumulative=920',
  '--interrupt-budget=67584',
  '--wasm-tiering-budget=1800000',
];
let isShortRun = false;

function setFlags(flags) {
  if (isShortRun) for (const flag of flags) require('node:v8').setFlagsFromString(flag);
}

/** Compiled code, ours and Node's own, is accepted only under the flags that it was made with. */
function withUsualFlags(work) {
  setFlags(USUAL_FLAGS);
  try {
    return work();
  } finally {
    setFlags(SHORT_RUN_FLAGS);
  }
}

function tuneForShortRun() {
  isShortRun = process.versions.v8.startsWith('11.3.');
  setFlags(SHORT_RUN_FLAGS);
}

function load(name = 'program') {
  if (!loaded.has(name)) {
    const filename = join(__dirname, `../dist/lib/${name}.js`);
    const compiled = `${filename}.${RUNTIME}.v8`;
    const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
    const script = withUsualFlags(() => new Script(readFileSync(filename, 'latin1'), { filename, cachedData }));
    const installed = createRequire(filename);
    const bundle = { script, compiled, exports: {} };
    const find = (wanted) =>
      wanted.startsWith('bundle:') ? load(wanted.slice('bundle:'.length)) : withUsualFlags(() => installed(wanted));
    script.runInThisContext()(bundle, find, pathToFileURL(filename).href);
    loaded.set(name, bundle);
  }
  return loaded.get(name).exports;
}

module.exports = { load, loaded, tuneForShortRun };
