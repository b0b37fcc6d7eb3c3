import { signal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import type { ComponentType } from 'preact';
import type { GalleryTile } from './game.ts';

export interface PageView {
  id: string;
  title: string;
  Body: ComponentType;
  /** A view with an icon is about the whole game, and is listed in the sidebar. The others are tabs. */
  icon?: LucideIcon;
}

/** `keys` is by `KeyboardEvent.key`, with `Shift+` before one that has a name. */
export type Shortcut = [shown: string, does: string, keys: Record<string, () => unknown>];

/** The parts of the page that change the project. */
export interface Editing {
  views: PageView[];
  shortcuts: Shortcut[];
  /** Whether a version of a game came from an edit in this page, which needs no pointing out. */
  isOwnVersion(version?: number): boolean;
  /** The whole page, where the folder has no game. */
  Start: ComponentType;
  AddMenu: ComponentType;
  FirstComponent: ComponentType;
  HeaderTools: ComponentType;
  HeadingTools: ComponentType<{ groupId: string }>;
  Overlays: ComponentType;
  RecordForm: ComponentType<{ tile: GalleryTile }>;
  UndoButtons: ComponentType;
  Unsaved: ComponentType;
}

/** Undefined where the page may only look. */
export const editing = signal<Editing | undefined>(undefined);
