import { createRequire } from 'node:module';
import { BUNDLED_PREFIX } from '../../model/assets.ts';
import { Fault } from '../../model/diagnostic.ts';
import { fileOf } from '../../model/stored-file.ts';
import { own } from '../../model/value.ts';
import { quote, suggest } from '../../model/wording.ts';
import type { Art } from './art.ts';
import { readSvg } from './svg.ts';

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string; width?: number; height?: number }>;
}

const read = new Map<string, Art>();

export function bundledIcon(name: string): Art {
  const known = read.get(name);
  if (known) return known;
  const set: IconSet = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const icon = own(set.icons, name);
  if (!icon) {
    throw new Fault(
      'unknown-icon',
      `the bundled set has no icon ${quote(name)}`,
      suggest(name, Object.keys(set.icons), 'Look its name up at game-icons.net.'),
    );
  }
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${icon.width ?? set.width} ${icon.height ?? set.height}">${icon.body}</svg>`;
  const art = readSvg(fileOf(Buffer.from(svg)), BUNDLED_PREFIX + name);
  read.set(name, art);
  return art;
}
