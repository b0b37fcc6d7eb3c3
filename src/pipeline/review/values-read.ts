import { unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { findEntry } from '../../model/project/directory.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { Game } from '../../model/project/project.ts';
import { type Fields, isFields, own, type Value } from '../../model/value.ts';
import { valuesIn } from '../../syntax/values/tokens.ts';

export interface Read {
  /** Each value that is met on the way, as it was typed. */
  values: string[];
  entries: Entry[];
  /** The ids of those that are counted, or read as a whole. */
  components: string[];
}

const RECORD = /([\p{L}\p{N}_-]+)\/([^{}|.:]+)\.([\p{L}\p{N}_-]+)/gu;
const WHOLE = /(?:\{ *count +|\b(?:kit|boards)\.)([\p{L}\p{N}_-]+)/gu;
const TABLE = /\btables((?:\.[\p{L}\p{N}_-]+)+)/gu;

/** What the values in some texts may read, directly or through other texts and the keywords that they use. */
export function readThrough(texts: unknown, game: Game): Read {
  const read: Read = { values: [], entries: [], components: [] };
  if (!game.values) return read;
  const words = JSON.stringify(texts);
  const reminders = Object.entries(game.data.keywords ?? {}).filter(([name]) => words.includes(name));
  const found = new Set(valuesIn([texts, reminders]).map(({ typed }) => typed));
  const follow = (value: unknown) => valuesIn(value).map(({ typed }) => found.add(typed));
  for (const typed of found) {
    for (const [, id = ''] of typed.matchAll(WHOLE)) read.components.push(id, id.replaceAll('_', '-'));
    for (const [, path = ''] of typed.matchAll(TABLE)) follow(nearest(game.data.tables as Fields, path));
    for (const [, id = '', name = '', field = ''] of typed.matchAll(RECORD)) {
      const entry = unlessFaulty(() => findEntry(game, id, name));
      if (entry) read.entries.push(entry);
      follow(own(entry?.asTyped, field));
    }
  }
  return { ...read, values: [...found] };
}

/** As far down a dotted path as its keys lead. */
const nearest = (root: Value, path: string) =>
  path.split('.').reduce((node, key) => (isFields(node) ? (own(node as Fields, key) ?? node) : node), root);
