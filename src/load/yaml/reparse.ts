// After an edit to a long list, only the records that it touched are parsed again.
import { COLLECTION_STYLE, EVENT_ID, type Event } from 'js-yaml';
import { type Parsed, parse } from './parse.ts';

/** Comparing whole strings is far quicker than comparing their characters. */
const STRIDES = [4096, 64, 1];
const DASH = /^ *- +$/;
/** A list of records is the document itself, or the value of one of its keys. */
const DEEPEST_LIST = 3;

/** Where an item of the list starts: its line, and its first event. */
interface ItemStart {
  offset: number;
  event: number;
}

/** The same as `parse(text)`. It takes over the events of `last`, which must not be used again. */
export function reparse(text: string, last: Parsed): Parsed {
  const old = last.text;
  const head = sharedLength(old, text, Infinity, (one, from, to) => one.slice(from, to));
  const rest = Math.min(old.length, text.length) - head;
  const tail = sharedLength(old, text, rest, (one, from, to) => one.slice(one.length - to, one.length - from));
  const [from, to] = itemsAround(last, head, old.length - tail) ?? [];
  if (!from || !to) return parse(text);

  const growth = text.length - old.length;
  const part = text.slice(from.offset, to.offset + growth);
  const dash = old.slice(from.offset, old.indexOf('-', from.offset) + 2);
  const items = parse(part, DEEPEST_LIST).events.slice(2, -2);
  const isOneList = part.startsWith(dash) && items.length > 0 && !/[\n\r](---|\.\.\.|\ufeff)/.test(part);
  if (!isOneList) return parse(text);
  const after = last.events.slice(to.event);
  shift(items, from.offset);
  shift(after, growth);
  return { text, events: last.events.slice(0, from.event).concat(items, after), error: undefined };
}

function sharedLength(a: string, b: string, most: number, cut: (text: string, from: number, to: number) => string) {
  const limit = Math.min(a.length, b.length, most);
  let length = 0;
  for (const stride of STRIDES)
    while (length + stride <= limit && cut(a, length, length + stride) === cut(b, length, length + stride))
      length += stride;
  return length;
}

/** The bounds of the fewest whole items of one list that hold a stretch of the text. */
function itemsAround({ text, events }: Parsed, start: number, end: number): [ItemStart, ItemStart] | undefined {
  let [depth, listDepth] = [0, -1];
  let from: ItemStart | undefined;
  for (let index = 0; index < events.length; index++) {
    const event = events[index] as Event;
    if (event.type === EVENT_ID.SCALAR || event.type === EVENT_ID.ALIAS) continue;
    if (event.type === EVENT_ID.DOCUMENT && event.explicitEnd) return undefined;
    if (event.type === EVENT_ID.POP) {
      if (depth-- !== listDepth) continue;
      if (from && events.length - index === listDepth) return [from, { offset: text.length, event: index }];
      [from, listDepth] = [undefined, -1];
    } else if (depth++ === listDepth && event.type === EVENT_ID.MAPPING) {
      const offset = text.lastIndexOf('\n', event.start) + 1;
      if (!DASH.test(text.slice(offset, event.start))) continue;
      if (offset <= start) from = { offset, event: index };
      else if (offset > end) return from && [from, { offset, event: index }];
    } else if (listDepth < 0 && depth <= DEEPEST_LIST && isBlockList(event)) listDepth = depth;
  }
  return undefined;
}

const isBlockList = (event: Event) => event.type === EVENT_ID.SEQUENCE && event.style === COLLECTION_STYLE.BLOCK;

/** An offset of -1 stands for a part that is absent. */
function shift(events: readonly Event[], by: number): void {
  for (const event of events) {
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) continue;
    if (event.anchorStart >= 0) [event.anchorStart, event.anchorEnd] = [event.anchorStart + by, event.anchorEnd + by];
    if (event.type === EVENT_ID.ALIAS) continue;
    if (event.tagStart >= 0) [event.tagStart, event.tagEnd] = [event.tagStart + by, event.tagEnd + by];
    if (event.type !== EVENT_ID.SCALAR) event.start += by;
    else if (event.valueStart >= 0) {
      event.valueStart += by;
      event.valueEnd += by;
    }
  }
}
