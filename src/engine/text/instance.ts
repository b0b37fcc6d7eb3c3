import { HarfBuzz, tagOf } from './harfbuzz.ts';

/** PDF cannot hold a CFF2 table, so it is to become a CFF one. */
const DOWNGRADE_CFF2 = 0x4000;

/**
 * A variable font as a static one, with the named axes at these values and the rest at their defaults. Shaping and
 * embedding then treat it as any other. Undefined if HarfBuzz cannot make it.
 */
export function instanceOf(bytes: Buffer, location: ReadonlyMap<string, number>): Buffer | undefined {
  // Each font gets a new instance, which is collected whole, so nothing in it need be freed.
  const hb = new HarfBuzz('harfbuzz-subset');
  const address = hb.store(bytes);
  if (address === 0) return undefined;
  const face = hb.faceAt(address, bytes.length);
  const input = hb.call('subset_input_create_or_fail');
  hb.call('subset_input_keep_everything', input);
  hb.call('subset_input_set_flags', input, hb.call('subset_input_get_flags', input) | DOWNGRADE_CFF2);
  hb.call('subset_input_pin_all_axes_to_default', input, face);
  for (const [tag, value] of location) hb.call('subset_input_pin_axis_location', input, face, tagOf(tag), value);
  const made = hb.call('subset_or_fail', face, input);
  if (made === 0) return undefined;
  const blob = hb.call('face_reference_blob', made);
  const [start, length] = [hb.call('blob_get_data', blob, 0), hb.call('blob_get_length', blob)];
  return length === 0 ? undefined : Buffer.from(hb.words.buffer.slice(start, start + length));
}
