import { type Diagnostic, hasErrors, UsageError } from '../model/diagnostics/diagnostic.ts';
import { type PrintOptions, printSettings } from '../model/print.ts';
import type { ProjectOptions } from '../pipeline/kit.ts';
import { causesFirst } from '../pipeline/live/last-good.ts';
import { Workspace } from '../pipeline/live/workspace.ts';
import { checkHiddenFields } from '../pipeline/select.ts';
import { loadSharp } from '../render/sharp.ts';
import type { Editor } from './editor/editor.ts';
import { PreviewServer } from './server.ts';

const HIGHEST_PORT = 65_535;

export interface PreviewUpdate {
  /** The target that was laid out again. Absent for problems that belong to no game. */
  game?: string;
  /** A file that cannot be read comes first, then other errors. */
  diagnostics: Diagnostic[];
}

export interface PreviewOptions extends Pick<ProjectOptions, 'root' | 'targets' | 'sheet' | 'header'>, PrintOptions {
  /** 0 takes any free port. Default: 5252, or any free port if that is taken. */
  port?: number;
  /** Called for each game at the start, and again whenever its files change. */
  onUpdate?(update: PreviewUpdate): void;
}

export interface Preview {
  url: string;
  /** Stops serving and watching. */
  close(): Promise<void>;
}

export interface EditOptions extends PreviewOptions {
  /** Opens the page in the default browser. */
  open?: boolean;
}

/** Serves the live preview on this machine alone. Resolves once every game is on show. */
export function preview(options: PreviewOptions = {}): Promise<Preview> {
  return serve(options);
}

/** As `preview`, but the page can change the project. Its address holds the key to that. */
export async function edit({ open, ...options }: EditOptions = {}): Promise<Preview> {
  const { Editor } = await import('./editor/editor.ts');
  let editor: Editor | undefined;
  const { url, close } = await serve(options, (workspace) => (editor = new Editor(workspace)));
  const { key, ticket } = (editor as Editor).access;
  // Where there is no browser to start, the address still serves.
  if (open)
    (await (await import('open')).default(`${url}?key=${ticket}`).catch(() => undefined))?.on('error', () => {});
  return { url: `${url}?key=${key}`, close };
}

async function serve(options: PreviewOptions, editorFor?: (workspace: Workspace) => Editor): Promise<Preview> {
  const { root = '.', targets = [], port, onUpdate, ...print } = options;
  printSettings(print);
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port <= HIGHEST_PORT))
    throw new UsageError(`--port: ${port} is not a port. Give a number up to ${HIGHEST_PORT}.`);

  // Without it, the page would show no picture and not say why.
  loadSharp();
  const workspace = new Workspace(root, targets, print);
  const server = new PreviewServer(workspace, editorFor?.(workspace));
  // To the editor, a folder with no game is a place to start one.
  const isFault = ({ code }: Diagnostic) => !editorFor || code !== 'no-games';
  workspace.on('change', (game) =>
    onUpdate?.({ game: game?.id, diagnostics: causesFirst((game ?? workspace).diagnostics.filter(isFault)) }),
  );
  const url = await server.listen(port);
  const close = async () => void (await Promise.all([server.close(), workspace.close()]));
  try {
    await workspace.start();
    const { states } = workspace;
    // A field may be missing only because its file is broken.
    if (!states.some(({ diagnostics }) => hasErrors(diagnostics)))
      checkHiddenFields(
        states.flatMap(({ kit }) => kit ?? []),
        print,
      );
  } catch (error) {
    await close();
    throw error;
  }
  return { url, close };
}
