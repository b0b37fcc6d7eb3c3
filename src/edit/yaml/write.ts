import { type Fields, isFields, type Value } from '../../model/value.ts';
import { LINE_WIDTH } from './manner.ts';
import { keyText, type Setting, scalarText } from './scalar.ts';
import { isCollection, itemAt, type YamlNode } from './tree.ts';

const spaces = (count: number) => ' '.repeat(count);
const isEmpty = (value: Value) => typeof value === 'object' && Object.keys(value).length === 0;

/** Whether it has lines of text or a list of maps in it, or a list that may come to hold them. */
function needsLines(value: Value): boolean {
  if (typeof value !== 'object') return typeof value === 'string' && value.trim().includes('\n');
  if (Array.isArray(value)) return value.some((item) => typeof item === 'object' || needsLines(item));
  return Object.values(value).some((item) => needsLines(item) || (Array.isArray(item) && item.length === 0));
}

/** A value in brackets, on one line. `like` is one that it should resemble. */
export function flowText(value: Value, setting: Setting, like?: YamlNode): string {
  const inFlow = { ...setting, isInFlow: true };
  if (typeof value !== 'object') return scalarText(value, inFlow);
  const { manner } = setting;
  const [open, close] = Array.isArray(value) ? (['[', ']'] as const) : (['{', '}'] as const);
  const parts = Array.isArray(value)
    ? value.map((item) => flowText(item, { ...inFlow, key: undefined }))
    : Object.entries(value).map(([key, item]) => pairText(key, item, inFlow, itemAt(like, key)?.value));
  const padding = parts.length > 0 ? manner.paddingOf(open) : '';
  return open + padding + parts.join(`,${manner.space}`) + padding + close;
}

/** A key and its value. Lines after the first have their whole indent, here and below. */
export function pairText(key: string, value: Value, setting: Setting, like?: YamlNode): string {
  const inner = { ...setting, key };
  const typed = setting.isInFlow ? setting.manner.space + flowText(value, inner, like) : afterKey(value, inner, like);
  return `${keyText(key, setting)}:${typed}`;
}

/** All that follows the colon of a key in a block. */
export function afterKey(value: Value, setting: Setting, like?: YamlNode): string {
  const { manner, column, key = '' } = setting;
  if (typeof value !== 'object') return ` ${scalarText(value, setting)}`;
  const model = isCollection(like) && like?.items.length ? like : manner.valuesOf(key).find(isCollection);
  const isFlow = model ? model.form === 'flow' : Array.isArray(value) || (column > 0 && manner.hasFlowValues);
  const line = onOneLine(value, setting, isFlow, key.length, model);
  if (line !== undefined) return ` ${line}`;
  const inner = column + (Array.isArray(value) ? manner.listIndent : manner.indent);
  return `\n${spaces(inner)}${blockText(value, { ...setting, column: inner }, model)}`;
}

/** All that follows the dash of an item and its space. `width` is that of its longest neighbour. */
export function afterDash(value: Value, setting: Setting, like?: YamlNode, width?: number): string {
  const own = { ...setting, key: undefined };
  if (typeof value !== 'object') return scalarText(value, own);
  const isFlow = like ? like.form === 'flow' : Array.isArray(value) || setting.manner.hasFlowItems;
  return onOneLine(value, own, isFlow, 0, like, width) ?? blockText(value, { ...own, column: own.column + 2 }, like);
}

function onOneLine(value: Value, setting: Setting, isFlow: boolean, used: number, like?: YamlNode, width = 0) {
  const isForced = isEmpty(value) || setting.manner.isWary || setting.manner.isJson;
  if (!isForced && (!isFlow || needsLines(value))) return undefined;
  const line = flowText(value, setting, like);
  return isForced || setting.column + used + 2 + line.length <= Math.max(LINE_WIDTH, width) ? line : undefined;
}

/** A map or list whose keys or dashes stand at the setting's column. */
export function blockText(value: Value[] | Fields, setting: Setting, like?: YamlNode): string {
  const lines = Array.isArray(value)
    ? value.map((item) => `- ${afterDash(item, setting)}`)
    : Object.entries(value).map(([key, item]) => pairText(key, item, setting, itemAt(like, key)?.value));
  return lines.join(`\n${spaces(setting.column)}`);
}

/** Of the items near a place in a list, the nearest of the same build as `value`. */
export function modelFor(value: Value, nearest: YamlNode[]): YamlNode | undefined {
  const kind = Array.isArray(value) ? 'list' : 'map';
  const isLeaf = ({ items }: YamlNode) => items.every((item) => item.value?.form !== 'block');
  const alike = nearest.filter((node) => node.kind === kind && node.items.length > 0);
  return alike.find((node) => isLeaf(node) !== needsLines(value)) ?? (needsLines(value) ? alike[0] : undefined);
}

/** Where a new key goes among `keys`: as in the maps whose keys are `orders`, and else as near `usual` as may be. */
export function placeOfKey(key: string, keys: readonly string[], orders: readonly string[][], usual: number): number {
  const models = orders.filter((order) => order.includes(key));
  const votes = keys.map((other) =>
    models.reduce(
      (sum, order) => sum + (order.includes(other) ? Math.sign(order.indexOf(key) - order.indexOf(other)) : 0),
      0,
    ),
  );
  let [best, most, score] = [0, 0, 0];
  for (const [index, vote] of votes.entries()) {
    score += vote;
    if (score > most || (score === most && index < usual)) [best, most] = [index + 1, score];
  }
  return best;
}

/** A new map with its keys in the order that the file's other maps have them. */
export function inFileOrder(value: Value, orders: readonly string[][]): Value {
  if (!isFields(value)) return value;
  const keys: string[] = [];
  for (const key of Object.keys(value)) keys.splice(placeOfKey(key, keys, orders, keys.length), 0, key);
  return Object.fromEntries(keys.map((key) => [key, value[key] as Value]));
}
