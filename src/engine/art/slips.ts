import { posix } from 'node:path';
import { type Files, MisspeltPath } from '../../model/project/document.ts';
import { groupBy } from '../../support/group-by.ts';
import { memoized } from '../../support/memoized.ts';

const stemOf = (name: string) => name.toLowerCase().replace(/\.(svg|png|jpe?g|webp)$/, '');

const byStem = memoized((listing: ReturnType<Files['list']>) =>
  groupBy(
    listing.filter(({ isFolder }) => !isFolder),
    ({ name }) => stemOf(name),
  ),
);

/** Throws a Fault where a picture is there with another ending. */
export function refuseMisspelt(path: string, files: Files): void {
  if (files.exists(path)) return;
  const [twin] = byStem(files.list(posix.dirname(path))).get(stemOf(posix.basename(path))) ?? [];
  if (twin) throw new MisspeltPath(`there is no file ${path}`, twin.name);
}
