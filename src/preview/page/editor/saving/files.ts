// Files from the user's computer, on their way into the project.
import { LIMITS } from '../../../../model/diagnostics/limits.ts';
import type { UploadReply, UploadRequest } from '../../../editor/protocol.ts';
import { announce } from '../../parts/toast.tsx';
import { place } from '../../state/place.ts';
import { attempt } from './send.ts';

export const PICTURE_TYPES = '.png,.jpg,.jpeg,.webp,.svg';

/** Files go to the server in lots of about this size. */
const LOT_BYTES = 24 * 1024 * 1024;

export const isPicture = ({ name }: File) =>
  PICTURE_TYPES.split(',').some((ending) => name.toLowerCase().endsWith(ending));

/** Says so if there is none. */
export function picturesAmong(files: readonly File[]): File[] {
  const pictures = files.filter(isPicture);
  if (pictures.length === 0 && files[0])
    announce(`${files[0].name} cannot be printed. Save it as PNG, JPEG, WebP or SVG.`, true);
  return pictures;
}

/** Shows the browser's own dialog. */
export function chooseFiles(accept: string, multiple = false): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** Every file that was dropped, also those in folders. Call it while the event lasts. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const loose = [...files];
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some(({ isDirectory }) => isDirectory) ? (await Promise.all(entries.map(filesIn))).flat() : loose;
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith('.')) return [];
  if (entry.isFile)
    return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: File[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return found;
    found.push(...(await Promise.all(more.map(filesIn))).flat());
  }
}

export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: () => reject(reader.error) });
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ''));
    reader.readAsDataURL(file);
  });
}

interface Copying extends Pick<UploadRequest, 'label' | 'run'> {
  /** A field's `folder`, in which files go by their names alone. */
  folder?: string;
  /** Where else they go, under `data`. */
  kind?: 'art' | 'fonts';
}

/** Copies files into the project, and gives what to type for each in its `from`. Undefined if that failed. */
export async function copyIn(
  files: readonly { file: File; from: string }[],
  { folder, kind = 'art', label, run = crypto.randomUUID() }: Copying,
): Promise<string[] | undefined> {
  const large = files.find(({ file }) => file.size > LIMITS.binaryFileBytes);
  if (large)
    return void announce(`${large.file.name} is over ${LIMITS.binaryFileBytes / 2 ** 20} MiB. Save it smaller.`, true);
  const typed: string[] = [];
  while (typed.length < files.length) {
    let bytes = 0;
    const lot = files.slice(typed.length).filter(({ file }, index) => (bytes += file.size) <= LOT_BYTES || index === 0);
    const sent = await Promise.all(
      lot.map(async ({ file, from }) => ({
        name: file.name,
        base64: await base64Of(file),
        from: folder ? `${folder}/.` : from,
      })),
    );
    const request: UploadRequest = {
      game: place.peek().gameId ?? '',
      kind,
      folder,
      files: sent,
      label,
      run,
    };
    const reply = await attempt<UploadReply>('upload', request);
    if (!reply) return undefined;
    typed.push(...reply.typed);
  }
  return typed;
}
