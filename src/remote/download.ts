import { Fault } from '../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../model/diagnostics/limits.ts';
import { quote } from '../model/diagnostics/message.ts';
import type { SheetFormat } from './sheet-link.ts';

export type Fetch = (address: string, init: RequestInit) => Promise<Response>;

const MOST_SECONDS = 60;
const MOST_REDIRECTS = 5;
/** With no other scheme, port or user name. */
const GOOGLE = /^https:\/\/(docs\.google\.com|[a-z\d.-]+\.googleusercontent\.com)\//;
const WEB_PAGE = /^\s*<(!doctype|html|head|body|script|meta|!--|\?xml)/i;
/** A zip's closing record, which only a comment of up to 64 KiB may follow. */
const ZIP_END = { mark: 'PK\x05\x06', length: 22, furthest: 22 + 0xffff };

const SHARE = 'In the sheet, choose Share, and set General access to "Anyone with the link", as Viewer.';
const RETRY = 'Check the connection, and try again.';

const failure = (message: string, advice: string) =>
  new Fault('pull-failed', message, `Nothing was saved. ${advice} ${SHARE}`);
const notShared = () => failure('Google sent a web page in place of the sheet', 'It is probably not shared.');
const cutOff = () => failure('the download was cut off', RETRY);

/** The whole of a sheet. This is the only use that kitpress makes of the network. Throws a Fault. */
export async function downloadSheet(address: string, format: SheetFormat, fetch: Fetch): Promise<Buffer> {
  const control = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  // A caller's `fetch` may not heed the signal.
  const tooLong = new Promise<never>((_, reject) => {
    const late = failure(`the download took more than ${MOST_SECONDS} seconds`, RETRY);
    timer = setTimeout(() => reject(late), MOST_SECONDS * 1000);
  });
  try {
    const download = answerTo(address, fetch, control.signal).then((response) => sheetIn(response, format));
    return await Promise.race([download, tooLong]);
  } catch (error) {
    if (error instanceof Fault) throw error;
    const { message, cause } = Object(error);
    throw failure(`the download failed (${cause?.code ?? message ?? error})`, RETRY);
  } finally {
    clearTimeout(timer);
    control.abort();
  }
}

async function answerTo(first: string, fetch: Fetch, signal: AbortSignal): Promise<Response> {
  for (let address = first, redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await fetch(address, { redirect: 'manual', credentials: 'omit', signal });
    const { status, headers } = response;
    if (status === 200) return response;
    const location = status >= 300 && status < 400 && headers.get('location');
    if (!location)
      throw failure(
        `Google answered with status ${status}`,
        status >= 429 ? 'Try again later.' : 'Check the link, and that its sheet and tab are still there.',
      );
    const next = new URL(location, address);
    if (next.hostname === 'accounts.google.com') throw failure('Google asks for a sign-in', 'The sheet is not shared.');
    if (!GOOGLE.test(next.href))
      throw failure(
        `the download was sent on to ${quote(next.origin)}, which is not where Google keeps sheets`,
        'This network, or the sheet, may want a sign-in.',
      );
    address = next.href;
  }
  throw failure(`the download was sent on more than ${MOST_REDIRECTS} times`, 'Try again later.');
}

async function sheetIn({ headers, body }: Response, format: SheetFormat): Promise<Buffer> {
  if (/^(text\/html|application\/(json|xhtml))/i.test(headers.get('content-type') ?? '')) throw notShared();
  const checkSize = (size: number) =>
    checkLimit(
      size,
      LIMITS.textFileBytes,
      'bytes in a download',
      'Take pictures out of the sheet, or pull it as .csv.',
    );
  // The stated length of a compressed answer is not that of what it holds.
  const stated = headers.has('content-encoding') ? 0 : Number(headers.get('content-length')) || 0;
  checkSize(stated);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (WEB_PAGE.test(bytes.toString('utf8', 0, 1024))) throw notShared();
  if (size < stated) throw cutOff();
  const end = bytes.subarray(-ZIP_END.furthest, ZIP_END.mark.length - ZIP_END.length);
  if (format === 'xlsx' && bytes.toString('latin1', 0, 2) === 'PK' && !end.includes(ZIP_END.mark)) throw cutOff();
  return bytes;
}
