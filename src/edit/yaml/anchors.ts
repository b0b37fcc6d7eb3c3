import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { spliced } from '../splice.ts';
import { itemsUnder, treeOf, type YamlItem } from './tree.ts';

const ALIAS = /(?<=[:,-]\s+|[[,])\*([^\s,[\]{}]+)/g;

/** The names of the anchors that an alias uses. Text that only looks like both may add a name that nothing has. */
export function sharedNamesIn(text: string): Set<string> {
  const anchors = new Set(Array.from(text.matchAll(/&([^\s,[\]{}]+)/g), ([, name]) => name));
  if (anchors.size === 0) return new Set();
  return new Set(Array.from(text.matchAll(ALIAS), ([, name]) => name as string).filter((name) => anchors.has(name)));
}

class Sharing extends Fault {
  constructor(readonly anchor: string) {
    super(
      'not-editable',
      `this is shared with other places, as &${anchor}`,
      `Change it in a text editor, at &${anchor}.`,
    );
  }
}

/** Why a value that is reached through these items cannot be changed there, if it cannot. */
export function sharingAlong(items: readonly YamlItem[], shared: ReadonlySet<string>): Sharing | undefined {
  for (const { anchor, value } of items) {
    if (value?.kind === 'alias' && shared.has(value.text)) return new Sharing(value.text);
    if (anchor !== undefined && shared.has(anchor)) return new Sharing(anchor);
  }
  return undefined;
}

/** A copy must not take over the names of its original. */
export function withoutAnchors(typed: string): string {
  if (!typed.includes('&')) return typed;
  const text = `${typed}\n`;
  const splices = itemsUnder(treeOf(text)).flatMap(({ anchor, mark }) => {
    const start = anchor === undefined ? -1 : text.lastIndexOf(` &${anchor}`, mark);
    return start < 0 ? [] : { start, end: start + ` &${anchor}`.length, text: '' };
  });
  return spliced(text, splices).slice(0, -1);
}
