import { createRequire } from 'node:module';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { BUNDLED_PREFIX } from '../../model/project/assets.ts';
import { own } from '../../model/value.ts';
import type { Art } from './art.ts';
import { readSetIcon } from './svg.ts';

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string; width?: number; height?: number }>;
}

const read = new Map<string, Art>();

export const bundledSet = (): IconSet => createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');

export function bundledIcon(name: string): Art {
  const known = read.get(name);
  if (known) return known;
  const set = bundledSet();
  const icon = own(set.icons, name);
  if (!icon) {
    throw new Fault(
      'unknown-icon',
      `the bundled set has no icon ${quote(name)}`,
      suggest(name, Object.keys(set.icons), 'Look its name up at game-icons.net.'),
    );
  }
  const art = readSetIcon({ width: set.width, height: set.height, ...icon }, BUNDLED_PREFIX + name);
  read.set(name, art);
  return art;
}
