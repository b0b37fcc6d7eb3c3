import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { MessagePort } from 'node:worker_threads';

// The decoder answers only with a promise, and a font may first be needed in the middle of a word. So it runs on a
// thread of its own, and this one waits.

const DECODER = `
  const { workerData: { library, port, done } } = require('node:worker_threads');
  port.on('message', (file) =>
    import(library)
      .then((decoder) => decoder.default(file).then((font) => ({ font }), () => ({})))
      .catch((error) => ({ error }))
      .then((answer) => {
        port.postMessage(answer);
        Atomics.store(done, 0, 1);
        Atomics.notify(done, 0);
      }),
  );`;
const LONGEST_WAIT_MS = 120_000;

let decoder: { port: MessagePort; done: Int32Array } | undefined;

const threads = () => process.getBuiltinModule('node:worker_threads');

function startDecoder(): NonNullable<typeof decoder> {
  const { MessageChannel, Worker } = threads();
  const library = pathToFileURL(createRequire(import.meta.url).resolve('woff2-encoder/decompress')).href;
  const { port1, port2: port } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  new Worker(DECODER, { eval: true, execArgv: [], workerData: { library, port, done }, transferList: [port] }).unref();
  return { port: port1, done };
}

/** A WOFF2 file as a TTF, OTF or TTC. Undefined if it is damaged. */
export function decodeWoff2(file: Buffer): Buffer | undefined {
  decoder ??= startDecoder();
  const { port, done } = decoder;
  Atomics.store(done, 0, 0);
  port.postMessage(file);
  while (Atomics.load(done, 0) === 0) {
    if (Atomics.wait(done, 0, 0, LONGEST_WAIT_MS) !== 'timed-out') continue;
    decoder = undefined;
    throw new Error('The WOFF2 decoder did not answer.');
  }
  const { font, error }: { font?: Uint8Array; error?: Error } = threads().receiveMessageOnPort(port)?.message ?? {};
  if (error) throw error;
  return font && Buffer.from(font.buffer, font.byteOffset, font.length);
}
