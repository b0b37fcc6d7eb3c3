import { isAbsolute, relative, sep } from 'node:path';

/** A path from the top of a disk or a home folder, on any system. */
export const FULL_PATH = /^([\\/]|~[\\/]|[a-z]:[\\/]|file:)/i;

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** The way from a folder to a path, with forward slashes. */
export function routeTo(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

/** Equal for names that are one file on Windows or macOS. */
export const fileKey = (name: string) => name.normalize().toLowerCase();

/** Windows keeps these names for devices, in every folder and with any ending. */
export const isDeviceName = (name: string) => /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)\p{N}) *(\.|$)/iu.test(name);
