import { UsageError } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { isDeviceName } from '../support/paths.ts';

export const SNAPSHOTS = 'snapshots';

/** Leaves room under every system's 255 bytes for the ending, and for what a sync tool adds to a copy. */
const MOST_BYTES = 150;

const FAULTS: [Pick<RegExp, 'test'>, string][] = [
  [/^$/, 'be empty'],
  [/[<>:"/\\|?*]/, 'hold any of < > : " / \\ | ? *'],
  [/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u, 'hold a line break or a control character'],
  [/^[.\s~-]/, 'start with a dot, a space, a hyphen or ~'],
  [/[.\s]$/, 'end with a dot or a space'],
  [{ test: isDeviceName }, 'be one that Windows keeps for a device'],
];

/** The name as it is stored. It must be a file's name on every system, since snapshots are copied between them. */
export function newSnapshotName(typed: string): string {
  const name = typed.normalize('NFC');
  const isLong = Buffer.byteLength(name.normalize('NFD')) > MOST_BYTES;
  const fault = isLong ? `be longer than ${MOST_BYTES} bytes` : FAULTS.find(([pattern]) => pattern.test(name))?.[1];
  if (fault) throw new UsageError(`${quote(typed)}: a snapshot's name cannot ${fault}. Try one like playtest-1.`);
  return name;
}
