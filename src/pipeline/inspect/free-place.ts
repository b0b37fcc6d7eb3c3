import { posix } from 'node:path';
import { ProjectFiles } from '../../load/files/project-files.ts';
import { unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { slug } from '../../model/names.ts';
import { isDeviceName } from '../../support/paths.ts';

/**
 * The path for a file that is copied into `folder`: its own name made plain, with a number if another file has that.
 * A file with the same bytes is used again. `taken` holds paths in lower case, since some disks ignore case.
 */
export function freePlaceFor(root: string, folder: string, name: string, bytes: Buffer, taken: Set<string>): string {
  const files = new ProjectFiles(root);
  const { name: stem, ext } = posix.parse(name.replaceAll('\\', '/'));
  const listed = unlessFaulty(() => files.list(folder)) ?? [];
  // A field with a `folder` names a picture without its ending, so two endings may not share a name.
  const byStem = new Map(listed.map(({ name }) => [posix.parse(name).name.toLowerCase(), posix.join(folder, name)]));
  for (let number = 1; ; number++) {
    const free = `${slug(stem).slice(0, 80) || 'file'}${number > 1 ? `-${number}` : ''}`;
    if (isDeviceName(free)) continue;
    const [path, other] = [posix.join(folder, free + ext.toLowerCase()), byStem.get(free)];
    if (other === undefined ? !taken.has(path.toLowerCase()) : unlessFaulty(() => files.bytes(other).equals(bytes)))
      return other ?? path;
  }
}
