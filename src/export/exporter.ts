import type { Problems } from '../model/diagnostics/diagnostic.ts';
import type { Face } from '../model/face/face.ts';
import { printHash } from '../model/face/face-hash.ts';
import type { Item } from '../model/face/item.ts';
import type { Component } from '../model/project/component.ts';
import type { DealtStep } from '../model/project/deal.ts';
import type { Entry } from '../model/project/entry.ts';
import type { Game } from '../model/project/project.ts';
import type { RecordView } from '../model/project/record-view.ts';
import type { OutputFolder } from '../output/folder.ts';
import { groupBy } from '../support/group-by.ts';
import type { PictureQueue } from './picture-queue.ts';

/** One that shows a stand-in for its picture. */
export interface WaitingRecord {
  component: Component;
  entry?: Entry;
  name: string;
}

/** What there is to export, and how. */
export interface Order {
  game: Game;
  view: RecordView;
  items: readonly Item[];
  rulebook: readonly Face[];
  waiting: readonly WaitingRecord[];
  dpi: number;
  bleed: number;
  baseUrl?: string;
  /** The size of the table, where it is not the fullest. */
  players?: number;
  /** The game's `setup`, for a format that is played. */
  deals?: readonly DealtStep[];
}

export interface Exporter<Given extends Order = Order> {
  /** Its default, if it draws pictures. */
  dpi?: number;
  /** It is a virtual table. */
  isPlayed?: boolean;
  /** Reports whatever stands in the way, before anything is drawn. */
  check?(order: Given, problems: Problems): void;
  /** What the user must know to use the files. */
  notes?(order: Given): string[];
  /** Returns the names of what the format has no place for. */
  write(order: Given, folder: OutputFolder, pictures: PictureQueue): Promise<string[]>;
}

export function byComponent(items: readonly Item[]): [Component, [Item, ...Item[]]][] {
  return [...groupBy(items, ({ component }) => component)];
}

export function copiesOfItems(items: readonly Item[]): number {
  return items.reduce((total, { count }) => total + count, 0);
}

/** Whether all have the same back, or all have none. */
export function shareBack(items: readonly Item[]): boolean {
  return new Set(items.map(({ back }) => back && printHash(back))).size === 1;
}
