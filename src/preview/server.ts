import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline, Readable } from 'node:stream';
import { UsageError } from '../model/diagnostics/diagnostic.ts';
import type { Workspace } from '../pipeline/live/workspace.ts';
import type { Editor } from './editor/editor.ts';
import { overviewOf } from './overview.ts';
import { PageFiles } from './page-files.ts';
import { type Reply, refusal } from './reply.ts';
import { Routes } from './routes.ts';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 5252;
/** Any other name may be a stranger's, pointed at this machine to read the project. The port may be a tunnel's. */
const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?$/i;

const HEADERS = {
  // The text editor and the table write styles of their own.
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; " +
    "font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

export class PreviewServer {
  readonly #server: Server = createServer((request, response) => void this.#handle(request, response));
  readonly #listeners = new Set<ServerResponse>();
  readonly #routes: Routes;
  readonly #pageFiles = new PageFiles();

  /** Without an `editor` it is read-only. */
  constructor(
    readonly workspace: Workspace,
    readonly editor?: Editor,
  ) {
    this.#routes = new Routes(workspace);
    workspace.on('change', () => this.#tell(this.#listeners));
  }

  /** Resolves to the page's address. With no port, the usual one or else any that is free. */
  async listen(port?: number): Promise<string> {
    try {
      await once(this.#server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
    } catch (error) {
      if (port === undefined) return this.listen(0);
      const { code } = error as NodeJS.ErrnoException;
      const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${code})`;
      throw new UsageError(`--port: ${port} ${cause}. Choose another, or leave it out to get a free one.`);
    }
    return `http://${LOOPBACK}:${(this.#server.address() as AddressInfo).port}/`;
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = await this.#answer(request, response).catch((error: Error) =>
      refusal(error instanceof UsageError ? 400 : 500, error.message),
    );
    if (!reply) return;
    response.writeHead(reply.status ?? 200, { ...HEADERS, 'content-type': reply.type, ...reply.headers });
    if (reply.body instanceof Readable) pipeline(reply.body, response, () => {});
    else response.end(reply.body);
  }

  /** Undefined for a stream of events, which stays open. */
  async #answer(request: IncomingMessage, response: ServerResponse): Promise<Reply | undefined> {
    const { editor } = this;
    const refused = refuse(request, editor ? ['GET', 'HEAD', 'POST'] : ['GET', 'HEAD']);
    if (refused) return refused;
    const url = new URL(`http://${LOOPBACK}${request.url}`);
    const key = url.pathname === '/' ? url.searchParams.get('key') : null;
    if (editor && key !== null) return editor.access.admit(key, request);
    const pageFile = request.method === 'POST' ? undefined : await this.#pageFiles.answer(url.pathname);
    const reply = pageFile ?? editor?.access.refuse(request);
    if (reply) return reply;
    if (url.pathname === '/events' && request.method !== 'POST') return void this.#subscribe(response);
    const edited = editor && (await (await import('./editor/answer.ts')).answerEditor(editor, request, url));
    return edited ?? this.#routes.answer(url, () => !response.destroyed);
  }

  #subscribe(response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' }).write('retry: 500\n\n');
    this.#listeners.add(response.on('close', () => this.#listeners.delete(response)));
    this.#tell([response]);
  }

  #tell(listeners: Iterable<ServerResponse>): void {
    const overview = this.editor?.overview() ?? overviewOf(this.workspace);
    for (const listener of listeners) listener.write(`data: ${JSON.stringify(overview)}\n\n`);
  }
}

function refuse({ method = '', url = '', headers }: IncomingMessage, methods: string[]): Reply | undefined {
  if (!OWN_HOST.test(headers.host ?? '')) return refusal(403, 'Open the preview at localhost or 127.0.0.1.');
  if (!methods.includes(method))
    return { ...refusal(405, 'The preview is read-only.'), headers: { allow: methods.join(', ') } };
  if (!url.startsWith('/')) return refusal(400, 'That is not a path.');
  // Another site may link to the page, but may not set the server to work.
  const isOthers = ['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']));
  return isOthers && (method === 'POST' || url.split('?')[0] !== '/')
    ? refusal(403, 'Only the preview page may ask for this.')
    : undefined;
}
