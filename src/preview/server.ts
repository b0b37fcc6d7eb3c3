import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { UsageError } from '../model/diagnostics/diagnostic.ts';
import type { Workspace } from '../pipeline/live/workspace.ts';
import { PageFiles } from './page-files.ts';
import { describeProblems } from './problems.ts';
import type { Overview } from './protocol.ts';
import { type Reply, refusal } from './reply.ts';
import { Routes } from './routes.ts';
import { summarise } from './view.ts';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 5252;
/** Any other name may be a stranger's, pointed at this machine to read the project. The port may be a tunnel's. */
const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?$/i;

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
    "font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};

export class PreviewServer {
  readonly #server: Server = createServer((request, response) => void this.#handle(request, response));
  readonly #listeners = new Set<ServerResponse>();
  readonly #routes: Routes;
  readonly #pageFiles = new PageFiles();

  constructor(readonly workspace: Workspace) {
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
    let reply = refuse(request);
    if (!reply && request.url === '/events') return this.#subscribe(response);
    reply ??= await this.#pageFiles.answer(request.url ?? '');
    reply ??= await this.#routes
      .answer(new URL(`http://${LOOPBACK}${request.url}`), () => !response.destroyed)
      .catch((error: Error) => refusal(500, error.message));
    response.writeHead(reply.status ?? 200, { ...HEADERS, 'content-type': reply.type, ...reply.headers });
    response.end(reply.body);
  }

  #subscribe(response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' }).write('retry: 500\n\n');
    this.#listeners.add(response.on('close', () => this.#listeners.delete(response)));
    this.#tell([response]);
  }

  #tell(listeners: Iterable<ServerResponse>): void {
    const { states, isComplete, diagnostics, root } = this.workspace;
    const overview: Overview = {
      games: states.map(summarise),
      isComplete,
      problems: describeProblems(diagnostics, root),
    };
    for (const listener of listeners) listener.write(`data: ${JSON.stringify(overview)}\n\n`);
  }
}

function refuse({ method, url = '', headers }: IncomingMessage): Reply | undefined {
  if (!OWN_HOST.test(headers.host ?? '')) return refusal(403, 'Open the preview at localhost or 127.0.0.1.');
  if (method !== 'GET' && method !== 'HEAD')
    return { ...refusal(405, 'The preview is read-only.'), headers: { allow: 'GET, HEAD' } };
  if (!url.startsWith('/')) return refusal(400, 'That is not a path.');
  // Another site may link to the page, but may not set the server to work.
  const isOthers = ['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']));
  return isOthers && url !== '/' ? refusal(403, 'Only the preview page may ask for this.') : undefined;
}
