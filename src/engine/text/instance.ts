import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

type Subsetter = { memory: { buffer: ArrayBuffer } } & Record<
  `hb_${string}` | 'malloc' | '_initialize',
  (...values: number[]) => number
>;

/** Node's types leave WebAssembly to the DOM's. */
declare const WebAssembly: {
  Module: new (bytes: Buffer) => object;
  Instance: new (module: object) => { exports: Subsetter };
};

const WRITABLE = 2;
/** PDF cannot hold a CFF2 table, so it is to become a CFF one. */
const DOWNGRADE_CFF2 = 0x4000;

let compiled: object | undefined;

/**
 * A variable font as a static one, with the named axes at these values and the rest at their defaults. Shaping and
 * embedding then treat it as any other. Undefined if HarfBuzz cannot make it.
 */
export function instanceOf(bytes: Buffer, location: ReadonlyMap<string, number>): Buffer | undefined {
  compiled ??= new WebAssembly.Module(
    readFileSync(createRequire(import.meta.url).resolve('harfbuzzjs/dist/harfbuzz-subset.wasm')),
  );
  // Each font has an instance of its own, whose memory goes with it, so nothing is freed.
  const { exports } = new WebAssembly.Instance(compiled);
  const hb = (name: string, ...values: number[]) => exports[`hb_${name}`]?.(...values) as number;
  exports._initialize();
  const address = exports.malloc(bytes.length);
  if (address === 0) return undefined;
  new Uint8Array(exports.memory.buffer).set(bytes, address);
  const face = hb('face_create', hb('blob_create', address, bytes.length, WRITABLE, 0, 0), 0);
  const input = hb('subset_input_create_or_fail');
  hb('subset_input_keep_everything', input);
  hb('subset_input_set_flags', input, hb('subset_input_get_flags', input) | DOWNGRADE_CFF2);
  hb('subset_input_pin_all_axes_to_default', input, face);
  for (const [tag, value] of location)
    hb('subset_input_pin_axis_location', input, face, Buffer.from(tag, 'latin1').readUInt32BE(), value);
  const made = hb('subset_or_fail', face, input);
  if (made === 0) return undefined;
  const blob = hb('face_reference_blob', made);
  const [start, length] = [hb('blob_get_data', blob, 0), hb('blob_get_length', blob)];
  return length === 0 ? undefined : Buffer.from(exports.memory.buffer.slice(start, start + length));
}
