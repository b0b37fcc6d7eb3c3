import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { type Reply, refusal } from '../reply.ts';
import { WRITE_HEADER } from './protocol.ts';

const LOCKED = 'Open the address that kitpress edit printed. It holds the key to this project.';

const secret = () => randomBytes(24).toString('base64url');

function isSame(given: string | undefined, wanted: string): boolean {
  const [one, other] = [Buffer.from(given ?? ''), Buffer.from(wanted)];
  return one.length === other.length && timingSafeEqual(one, other);
}

/**
 * Who may use the editor. The key in the address buys a cookie, for reading, and a token, for writing. They are two
 * because a browser sends a cookie to every port of a host, and another user may be listening on one.
 */
export class Access {
  /** For the address that is printed. */
  readonly key = secret();
  /** For the browser that we start. Other users can read a command line, so this one works only once. */
  ticket: string | undefined = secret();
  readonly #cookie = secret();
  readonly #token = secret();

  /** The answer to an address with a key in it, which takes the key out of the address bar. */
  admit(key: string, request: IncomingMessage): Reply {
    if (this.ticket !== undefined && isSame(key, this.ticket)) this.ticket = undefined;
    else if (!isSame(key, this.key)) return refusal(403, `This key is from another run. ${LOCKED}`);
    const headers = {
      'set-cookie': `${cookieName(request)}=${this.#cookie}; HttpOnly; SameSite=Strict; Path=/`,
      location: `/#token=${this.#token}`,
    };
    return { ...refusal(303, ''), headers };
  }

  /** Undefined for a request that may go on. */
  refuse(request: IncomingMessage): Reply | undefined {
    const { cookie = '', origin, host, [WRITE_HEADER]: token } = request.headers;
    const name = `${cookieName(request)}=`;
    const isKnown = cookie.split(/; */).some((pair) => isSame(pair, name + this.#cookie));
    if (!isKnown) return refusal(401, LOCKED);
    if (request.method !== 'POST') return undefined;
    if (origin !== `http://${host}`) return refusal(403, 'Only the editor’s own page may change the project.');
    return isSame(String(token), this.#token) ? undefined : refusal(401, LOCKED);
  }
}

/** Two editors on one machine must not replace each other's cookie. */
const cookieName = ({ socket }: IncomingMessage) => `kitpress-${socket.localPort}`;
