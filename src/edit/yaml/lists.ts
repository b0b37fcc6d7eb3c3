import type { Value } from '../../model/value.ts';
import { columnOf, lineStart } from '../splice.ts';
import { withoutAnchors } from './anchors.ts';
import type { ItemRun, NewItem, TextRange } from './items.ts';
import type { Manner } from './manner.ts';
import { treeOf, type YamlNode } from './tree.ts';
import { afterDash, flowText, inFileOrder, modelFor } from './write.ts';

/** How many items are looked at for one to imitate. */
const NEIGHBOURS = 4;

/** One item as a file of its own: a list of one, with what must go before the item's text to make it so. */
export function standingAlone(
  text: string,
  { form }: ItemRun,
  { start, end }: TextRange,
): { text: string; lead: number } {
  const lead = form === 'flow' ? '[' : ' '.repeat(columnOf(text, start));
  return { text: `${lead}${text.slice(start, end)}${form === 'flow' ? ']' : ''}\n`, lead: lead.length };
}

/** Gives a writer of new items for the place after `index`, in the manner of those that are near it. */
export function itemWriter(text: string, run: ItemRun, index: number, manner: Manner): (value: Value) => NewItem {
  const near = [
    ...run.items.slice(Math.max(0, index + 1 - NEIGHBOURS), index + 1).reverse(),
    ...run.items.slice(index + 1, index + 1 + NEIGHBOURS),
  ];
  const models = near.flatMap(
    (item): YamlNode | [] => treeOf(standingAlone(text, run, item).text)?.items[0]?.value ?? [],
  );
  const first = near[0] ?? run;
  const setting = { manner, isInFlow: run.form === 'flow', column: columnOf(text, first.start) };
  const typed = near.map(({ start, end }) => text.slice(start, end));
  const width = Math.max(...typed.map((item) => (item.includes('\n') ? 0 : setting.column + item.length)));
  const orders = [...models.map(({ items }) => items.map(({ key }) => key?.text ?? '')), ...manner.keyOrders];
  const distinct = [...new Map(orders.map((order) => [order.join('\n'), order])).values()];
  const outer = /^[ \t]*/.exec(text.slice(lineStart(text, first.start), first.start))?.[0] ?? '';
  const inner = /^\{\n([ \t]+)/.exec(typed[0] ?? '')?.[1];
  return (given) => {
    const value = inFileOrder(given, distinct);
    const like = modelFor(value, models);
    if (run.form === 'block') return { text: `- ${afterDash(value, setting, like, width)}` };
    if (inner === undefined || typeof value !== 'object' || Array.isArray(value) || Object.keys(value).length === 0)
      return { text: flowText(value, setting, like) };
    const pairs = Object.entries(value).map(([key, item]) =>
      flowText({ [key]: item }, setting)
        .slice(1, -1)
        .trim(),
    );
    return { text: `{\n${inner}${pairs.join(`,\n${inner}`)}\n${outer}}` };
  };
}

export function copyOf(item: NewItem, column: number): NewItem {
  return { ...item, text: withoutAnchors(' '.repeat(column) + item.text).slice(column) };
}
