// An ICC profile, and sharp's ways into and out of its colours.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Size } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { isInstallError } from '../../support/install-error.ts';
import { sharp } from '../sharp.ts';

export interface Profile {
  name: string;
  bytes: Buffer;
  /** Absent for the one in libvips. */
  path?: string;
}

const BUILT_IN = 'cmyk';
const LARGEST_PROFILE = 32 * 1024 * 1024;
const HEADER_BYTES = 132;
const ASK = 'Ask your printer for their CMYK profile, or leave this out to use the built-in one.';

const row = (pixels: Uint8Array) => sharp(pixels, { raw: { width: pixels.length / 3, height: 1, channels: 3 } });

export async function builtInProfile(): Promise<Profile> {
  const { icc } = await sharp(await row(Buffer.alloc(3)).withIccProfile(BUILT_IN).tiff().toBuffer()).metadata();
  return { name: 'Generic CMYK (libvips)', bytes: icc as Buffer };
}

export async function readProfile(path: string): Promise<Profile> {
  const name = basename(path);
  const refuse = (why: string) => new Fault('bad-value', `${quote(name)} ${why}`, ASK);
  let bytes: Buffer;
  try {
    const stat = statSync(path);
    bytes = stat.isFile() && stat.size <= LARGEST_PROFILE ? readFileSync(path) : Buffer.alloc(0);
  } catch {
    throw new Fault('missing-file', `there is no file ${path} that can be read`, ASK);
  }
  const word = (at: number) => bytes.toString('latin1', at, at + 4);
  if (bytes.length < HEADER_BYTES || word(36) !== 'acsp') throw refuse('is not an ICC profile');
  if (word(16) !== 'CMYK') throw refuse(`is a profile for ${quote(word(16).trim())}, not CMYK`);
  if (word(12) !== 'prtr') throw refuse('does not describe a printer');
  if (bytes[8] !== 2) throw refuse(`is of ICC version ${bytes[8]}, and PDF/X-1a can hold only version 2`);
  const profile = { name, bytes, path };
  if (bytes.length < bytes.readUInt32BE(0) || !(await works(profile))) throw refuse('is damaged');
  return profile;
}

/** sharp passes over a profile that it cannot use, and gives RGB. */
async function works(profile: Profile): Promise<boolean> {
  try {
    return (await inksOf(Buffer.alloc(3), profile)).length === 4;
  } catch (error) {
    if (isInstallError(error)) throw error;
    return false;
  }
}

/** sRGB to CMYK, a byte a channel. */
export function inksOf(colors: Uint8Array, { path = BUILT_IN }: Profile): Promise<Buffer> {
  return row(colors).withIccProfile(path).raw().toBuffer();
}

/** What inks look like, in sRGB. */
export function looksOf(inks: Uint8Array, { bytes }: Profile): Promise<Buffer> {
  return sharp(asTiff(inks, { width: inks.length / 4, height: 1 }, bytes))
    .toColourspace('srgb')
    .raw()
    .toBuffer();
}

/** sRGB to CIE Lab. */
export async function labOf(colors: Uint8Array): Promise<Float32Array> {
  return new Float32Array(
    new Uint8Array(await row(colors).toColourspace('lab').raw({ depth: 'float' }).toBuffer()).buffer,
  );
}

/** sharp takes four raw channels for RGB and alpha, so inks reach it as a TIFF. */
export function asTiff(inks: Uint8Array, { width, height }: Size, profile?: Buffer): Buffer {
  const head = Buffer.alloc(136);
  const [short, long, bytes] = [3, 4, 7];
  const tags: [tag: number, type: number, value: number, count?: number][] = [
    [256, long, width],
    [257, long, height],
    [258, short, 8], // Bits a sample.
    [259, short, 1], // Not compressed.
    [262, short, 5], // Inks.
    [273, long, head.length],
    [277, short, 4], // Samples a pixel.
    [278, long, height],
    [279, long, inks.length],
  ];
  if (profile) tags.push([34675, bytes, head.length + inks.length, profile.length]);
  head.write('II*\0\x08', 'latin1');
  let at = head.writeUInt16LE(tags.length, 8);
  for (const [tag, type, value, count = 1] of tags) {
    head.writeUInt16LE(type, head.writeUInt16LE(tag, at));
    at = head.writeUInt32LE(value, head.writeUInt32LE(count, at + 4));
  }
  return Buffer.concat(profile ? [head, inks, profile] : [head, inks]);
}
