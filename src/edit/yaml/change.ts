import { Fault, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import type { Key } from '../../model/diagnostics/origin.ts';
import { isFields, own, type Value } from '../../model/value.ts';
import type { ValueEdit } from '../action.ts';
import { cannotKeep, isBlank } from '../refusal.ts';
import { columnOf, insertion, lineEnd, Revision, type Splice } from '../splice.ts';
import { sharingAlong } from './anchors.ts';
import { type NewItem, rearranged, typedItem } from './items.ts';
import { copyOf, itemWriter } from './lists.ts';
import type { Manner } from './manner.ts';
import { afterEdit, asLoaded, nothingAt, pathAfterInsert, readAlone, readsAs, valueAt } from './read-back.ts';
import { keyText, type Setting, scalarText } from './scalar.ts';
import {
  hasComment,
  isCollection,
  itemAt,
  itemsAlong,
  itemsUnder,
  listedIn,
  treeOf,
  type YamlItem,
  type YamlNode,
} from './tree.ts';
import { afterDash, afterKey, blockText, flowText, pairText, placeOfKey } from './write.ts';

export interface YamlTask {
  manner: Manner;
  /** The anchors that may not be changed. */
  shared: ReadonlySet<string>;
}

/** The splices for some edits of a text whose last line is ended. What they make is read back before it is trusted. */
export function changeYaml(text: string, edits: readonly ValueEdit[], task: YamlTask): Splice[] {
  const before = readAlone(text);
  if (!before) throw cannotKeep();
  const values = [before.value];
  for (const edit of edits) {
    // To this reading an alias is a text, so a path through one would seem to lead nowhere.
    const refuse = (fault: Fault) => {
      throw sharingAlong(itemsAlong(treeOf(text), edit.path), task.shared) ?? fault;
    };
    values.push(unlessFaulty(() => afterEdit(values.at(-1), edit), refuse));
  }
  try {
    for (task.manner.isWary of [false, true]) {
      const editor = new YamlEditor(text, task);
      for (const [index, edit] of edits.entries()) editor.make(edit, valueAt(values[index], edit.path));
      const after = readAlone(editor.text);
      if (after && after.slips <= before.slips && readsAs(after.value, values.at(-1))) return editor.splices;
    }
  } finally {
    task.manner.isWary = false;
  }
  throw cannotKeep();
}

/** A place in the tree. The file's own value has no item and no parent. */
interface Found {
  along: YamlItem[];
  item?: YamlItem;
  parent?: YamlNode;
  node?: YamlNode;
}

/** An item of the file, as it is to be typed in another list. Undefined where it must be written afresh. */
type LiftedItem = (form: YamlNode['form'], column: number) => NewItem | undefined;

class YamlEditor extends Revision {
  #parsed?: { text: string; root?: YamlNode };

  constructor(
    text: string,
    readonly task: YamlTask,
  ) {
    super(text);
  }

  make(edit: ValueEdit, old: Value | undefined): void {
    const { path } = edit;
    if ('set' in edit) this.#set(path, edit.set, old);
    else if ('insert' in edit) this.#insert(path, edit.insert);
    else if ('rename' in edit) this.#rekey(path, edit.rename);
    else if ('copyTo' in edit) this.#insert(edit.copyTo, old as Value, this.#lift(path, true));
    else {
      const place = pathAfterInsert(path, edit.moveTo);
      const steps = Number(edit.moveTo.at(-1)) - Number(path.at(-1));
      if (edit.moveTo.slice(0, -1).join() === path.slice(0, -1).join() && (steps === 0 || steps === 1)) return;
      this.#insert(edit.moveTo, old as Value, this.#lift(path, false));
      this.#remove(place, 'with comments');
    }
  }

  /** As far along a path as the file goes. */
  #find(path: readonly Key[]): Found {
    if (this.#parsed?.text !== this.text) this.#parsed = { text: this.text, root: treeOf(this.text) };
    const { root } = this.#parsed;
    const along = itemsAlong(root, path);
    const item = along.at(-1);
    return { along, item, parent: item && (along.at(-2)?.value ?? root), node: item ? item.value : root };
  }

  #refuseShared(items: readonly YamlItem[]): void {
    const fault = sharingAlong(items, this.task.shared);
    if (fault) throw fault;
  }

  #settingOf({ form }: YamlNode, item?: YamlItem): Setting {
    const column = item ? columnOf(this.text, item.start) : 0;
    return { manner: this.task.manner, isInFlow: form === 'flow', column, key: item?.key?.text };
  }

  #set(path: readonly Key[], value: Value | null, old: Value | undefined): void {
    const found = this.#find(path);
    const { along, node } = found;
    if (value === null) {
      if (along.length === path.length) this.#remove(path, 'alone');
      return;
    }
    if (old !== undefined && readsAs(asLoaded(value) ?? '', old) && node?.kind !== 'alias') return;
    this.#refuseShared(along);
    const rest = path.slice(along.length);
    const nested = (keys: Key[]) =>
      keys.reduceRight<Value>((inner, key) => (typeof key === 'number' ? [inner] : { [key]: inner }), value);
    if (rest.length === 0 && node?.items.length && this.#reconcile(path, value, old)) return;
    if (rest.length === 0 || !node?.items.length) this.#replace(found, nested(rest));
    else if (node.kind === 'list') this.#insert(path.slice(0, along.length + 1), nested(rest.slice(1)));
    else this.#addKey(node, String(rest[0]), nested(rest.slice(1)));
  }

  /** Makes one map or list into another by what differs, so that the rest keeps its bytes. False for unlike values. */
  #reconcile(path: readonly Key[], value: Value, old: Value | undefined): boolean {
    if (isFields(value) && isFields(old)) {
      for (const [key, item] of Object.entries(value)) this.#set([...path, key], item, own(old, key));
      for (const key of Object.keys(old)) if (!Object.hasOwn(value, key)) this.#remove([...path, key], 'alone');
      return true;
    }
    if (!Array.isArray(value) || !Array.isArray(old)) return false;
    const wanted = value.filter((item) => !isBlank(item));
    const paired = Math.min(old.length, wanted.length);
    let tail = 0;
    while (tail < paired && readsAs(asLoaded(wanted.at(-1 - tail)), old.at(-1 - tail))) tail++;
    let head = 0;
    while (head < paired - tail && readsAs(asLoaded(wanted[head]), old[head])) head++;
    for (let at = head; at < wanted.length - tail; at++) {
      if (at < old.length - tail) this.#set([...path, at], wanted[at] as Value, old[at]);
      else this.#insert([...path, at], wanted[at] as Value);
    }
    for (let at = old.length - tail - 1; at >= wanted.length - tail; at--) this.#remove([...path, at], 'alone');
    return true;
  }

  #replace({ item, parent, node }: Found, value: Value): void {
    const { text } = this;
    this.#refuseShared(itemsUnder(node).filter(({ anchor }) => anchor));
    if (!item || !parent) {
      const setting = { manner: this.task.manner, isInFlow: false, column: 0 };
      const isBlock = typeof value === 'object' && Object.keys(value).length > 0 && !setting.manner.isJson;
      const typed = isBlock ? blockText(value, setting) : flowText(value, setting);
      this.apply([node ? { start: node.start, end: node.end, text: typed } : insertion(text.length, `${typed}\n`)]);
      return;
    }
    const setting = this.#settingOf(parent, item);
    let typed: string;
    if (typeof value !== 'object')
      typed = ` ${scalarText(value, setting, node, text.slice(node?.start, node?.end ?? 0))}`;
    else if (setting.isInFlow) typed = ` ${flowText(value, setting)}`;
    else typed = item.key ? afterKey(value, setting) : ` ${afterDash(value, setting)}`;
    this.#write(item, typed, setting.isInFlow);
  }

  /** Puts `typed`, which starts with a space or a line end, after an item's mark. The comment on its line stays. */
  #write({ mark, end, value: old }: YamlItem, typed: string, isInFlow: boolean): void {
    const { text } = this;
    const staysPut = old && old.form !== 'block' && typed[0] === ' ';
    const [start, fresh] = staysPut ? [old.start, typed.slice(1)] : [mark, typed];
    const isHeaded = old?.form === 'literal' || old?.form === 'folded';
    const hasLines = /^ ?[|>]|^\n|^ [^"'\n]*:.*\n|^ - /.test(typed) && typed.includes('\n');
    if (isInFlow || !(isHeaded || hasLines || old?.form === 'block')) {
      this.apply([{ start, end, text: fresh }]);
      return;
    }
    const head = isHeaded ? old.start : old?.form === 'block' ? mark : end;
    const comment = (isHeaded ? /[ \t]+#.*/ : /^[ \t]+#.*/).exec(text.slice(head, lineEnd(text, head)))?.[0] ?? '';
    this.apply([{ start, end: lineEnd(text, end), text: fresh.replace(/\n|$/, (rest) => comment + rest) }]);
  }

  #addKey(map: YamlNode, key: string, value: Value): void {
    const { items } = map;
    const { manner } = this.task;
    const setting = this.#settingOf(map, items[0]);
    // Short values come before the long lists and maps that end a file or a box.
    const isLong = (item: YamlItem) =>
      item.value?.form === 'block' || (isCollection(item.value) && !item.value?.items.length);
    const tail = items.findLastIndex((item) => !isLong(item)) + 1;
    const isLast = items.at(-1)?.value?.kind === 'list' && isLong(items.at(-1) as YamlItem) && !Array.isArray(value);
    const usual = typeof value !== 'object' ? tail : items.length - Number(isLast);
    const keys = items.map((item) => item.key?.text ?? '');
    const place = placeOfKey(key, keys, manner.keyOrders, usual);
    const added = new Map([[place - 1, [{ text: pairText(key, value, setting) }]]]);
    this.apply(rearranged(this.text, map, { removed: new Map(), added }));
  }

  #rekey(path: readonly Key[], name: string): void {
    const { along, item, parent } = this.#find(path);
    this.#refuseShared(along.slice(0, path.length - 1));
    if (along.length < path.length || !item?.key || !parent) throw nothingAt(path);
    if (name !== item.key.text && itemAt(parent, name))
      throw new Fault('duplicate-key', `${quote(name)} is there already`, 'Choose another name.');
    const { start, end } = item.key;
    this.apply([{ start, end, text: keyText(name, this.#settingOf(parent, item), item.key) }]);
  }

  #remove(path: readonly Key[], how: 'alone' | 'with comments'): void {
    const { along, item, parent } = this.#find(path);
    if (!item || !parent) throw nothingAt(path);
    this.#refuseShared(along.slice(0, -1));
    if (how === 'alone') this.#refuseShared([item, ...itemsUnder(item.value)].filter(({ anchor }) => anchor));
    const removal = { removed: new Map([[parent.items.indexOf(item), how]]), added: new Map() };
    const [outer, empty] = [along.at(-2), parent.kind === 'map' ? '{}' : '[]'];
    if (parent.form === 'flow' || parent.items.length > 1) this.apply(rearranged(this.text, parent, removal));
    else if (!outer) this.apply([{ start: parent.start, end: parent.end, text: empty }]);
    else if (!this.text.slice(outer.mark, parent.start).includes('\n')) this.#write(outer, ` ${empty}`, false);
    else this.apply([insertion(outer.mark, ` ${empty}`), ...rearranged(this.text, parent, removal)]);
  }

  #insert(path: readonly Key[], value: Value, lifted?: LiftedItem): void {
    const listPath = path.slice(0, -1);
    const found = this.#find(listPath);
    this.#refuseShared(found.along);
    const list = found.along.length === listPath.length && found.node?.items.length ? found.node : undefined;
    if (list) {
      const before = listedIn(list)[Number(path.at(-1)) - 1];
      const index = before ? list.items.indexOf(before) : -1;
      const typed = lifted?.(list.form, list.form === 'flow' ? 0 : columnOf(this.text, list.start));
      const item = typed ?? itemWriter(this.text, list, index, this.task.manner)(value);
      this.apply(rearranged(this.text, list, { removed: new Map(), added: new Map([[index, [item]]]) }));
    } else if (lifted) {
      // A stand-in of the same build makes the list, and then gives way to the item as it is typed.
      this.#set(listPath, [typeof value === 'object' ? { k: 1 } : 1], undefined);
      this.#insert([...listPath, 0], value, lifted);
      this.#remove([...listPath, 1], 'alone');
    } else this.#set(listPath, [value], undefined);
  }

  #lift(path: readonly Key[], isCopy: boolean): LiftedItem {
    const { text } = this;
    const { along, item, parent } = this.#find(path);
    if (!isCopy) this.#refuseShared(along.slice(0, -1));
    if (along.length < path.length || !item || !parent) throw cannotKeep();
    return (form, column) => {
      let typed = typedItem(text, parent, parent.items.indexOf(item), column);
      if (parent.form === 'flow' && form === 'block') typed = { text: `- ${typed.text}` };
      else if (parent.form !== form) {
        // Between brackets there is no place for its comments.
        if (typed.comments || hasComment(typed.text)) throw cannotKeep();
        if (item.value?.form !== 'flow') return undefined;
        typed = { text: text.slice(item.value.start, item.value.end) };
      }
      return isCopy ? copyOf(typed, column) : typed;
    };
  }
}
