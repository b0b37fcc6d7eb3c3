import { fileURLToPath } from 'node:url';

/** A file that ships with kitpress. This module and the bundle both sit two folders below the package. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
