import { readFileSync } from 'node:fs';
import { packageFile } from '../../support/package-file.ts';

// HarfBuzz's C API, from the WebAssembly that harfbuzzjs ships. Its own wrapper takes as long as shaping a word does.

type Functions = Record<`hb_${string}` | 'malloc' | 'free' | '_initialize' | '__wasm_call_ctors', Call>;
type Call = (...values: number[]) => number;
interface Memory {
  buffer: ArrayBuffer;
  grow(pages: number): void;
}

/** Node's types leave WebAssembly to the DOM's. */
declare const WebAssembly: {
  Module: new (bytes: Buffer) => object;
  Instance: new (module: object, imports: object) => { exports: Functions & { memory: Memory } };
};

const PAGE = 65_536;
/** Growing is slow, so it is done in steps of at least this many pages. */
const LEAST_GROWTH = 64;
const WRITABLE = 2;
const compiled = new Map<string, object>();

/** One of HarfBuzz's WebAssembly builds, with a memory of its own. */
export class HarfBuzz {
  readonly #exports: Functions & { memory: Memory };
  #words = new Int32Array(0);
  #halves = new Uint16Array(0);

  constructor(build: 'harfbuzz' | 'harfbuzz-subset') {
    const module = compiled.get(build) ?? new WebAssembly.Module(readFileSync(packageFile(`dist/lib/${build}.wasm`)));
    compiled.set(build, module);
    const stop = () => {
      throw new Error('HarfBuzz has stopped.');
    };
    const grow = (size: number) => {
      const { memory } = this.#exports;
      memory.grow(Math.max(LEAST_GROWTH, Math.ceil(((size >>> 0) - memory.buffer.byteLength) / PAGE)));
      return 1;
    };
    this.#exports = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: { proc_exit: stop },
      env: {
        emscripten_resize_heap: grow,
        _abort_js: stop,
        _setitimer_js: stop,
        _emscripten_runtime_keepalive_clear: stop,
      },
    }).exports;
    (this.#exports._initialize ?? this.#exports.__wasm_call_ctors)();
  }

  /** A function, by its name without `hb_`. */
  find(name: string): Call {
    return this.#exports[`hb_${name}`] as Call;
  }

  call(name: string, ...values: number[]): number {
    return this.find(name)(...values);
  }

  /** Its memory, four bytes at a time. Any call may replace it. */
  get words(): Int32Array {
    if (this.#words.length === 0) this.#words = new Int32Array(this.#exports.memory.buffer);
    return this.#words;
  }

  /** The same, two bytes at a time. */
  get halves(): Uint16Array {
    if (this.#halves.length === 0) this.#halves = new Uint16Array(this.#exports.memory.buffer);
    return this.#halves;
  }

  /** Zero where there is no room. */
  allocate(bytes: number): number {
    return this.#exports.malloc(bytes);
  }

  free(address: number): void {
    this.#exports.free(address);
  }

  /** Copies bytes in, and gives their address. */
  store(bytes: Uint8Array): number {
    const address = this.allocate(bytes.length);
    if (address) new Uint8Array(this.words.buffer).set(bytes, address);
    return address;
  }

  /** The face of a font file that has been stored. */
  faceAt(address: number, length: number): number {
    const blob = this.call('blob_create', address, length, WRITABLE, 0, 0);
    const face = this.call('face_create', blob, 0);
    this.call('blob_destroy', blob);
    return face;
  }
}

export const tagOf = (letters: string) => Buffer.from(letters, 'latin1').readInt32BE();
