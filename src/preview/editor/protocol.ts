// What the page and the editor's routes say to each other.
import type { Action, Conflict } from '../../edit/action.ts';
import type { Key } from '../../model/diagnostics/origin.ts';
import type { Fields, Value } from '../../model/value.ts';
import type { FilePlace, Overview } from '../protocol.ts';

export const WRITE_HEADER = 'x-kitpress-token';

export interface EditRequest {
  actions: Action[];
  /** What undoing it would take back, such as `Delete Knight`. */
  label: string;
  /** Edits of one `run`, such as copying a picture in and naming it, are undone together. */
  run?: string;
}

/** One value that can be typed. */
export type TypedTarget =
  | { kind: 'field'; game: string; component: string; id: string; field: string }
  | { kind: 'value'; file: string; path: Key[] }
  | { kind: 'text'; file: string }
  | { kind: 'translation'; game: string; lang: string; source: string; context?: string };

/** `null` is an absent value. */
export interface TypeRequest {
  target: TypedTarget;
  was: Value | null;
  value: Value | null;
  label: string;
  /** The same for as long as the keys stay in one control. */
  run: string;
}

export interface UploadRequest extends Omit<EditRequest, 'actions'> {
  game: string;
  /** They go to `data/KIND/GAME`, unless there is a `folder`. */
  kind: 'art' | 'fonts';
  folder?: string;
  /** `from` is the file in which it is going to be named. */
  files: { name: string; base64: string; from: string }[];
}

/** `typed` is each file's path from its `from`. */
export type UploadReply = EditReply & { typed: string[] };

/** Why something cannot be written, and where to change it instead. */
export interface WhyNot {
  reason: string;
  place?: FilePlace;
}

export type EditReply =
  | { ok: true; label: string; ids: Record<string, string>; added: string[]; overview: Overview }
  | ({ ok: false; conflicts?: Conflict[] } & WhyNot);

/** The control that suits a value. `structure` is a map, or a list that holds maps or lists. */
export type ControlKind = 'line' | 'prose' | 'number' | 'boolean' | 'color' | 'icon' | 'image' | 'choice' | 'structure';

export interface ControlSpec {
  kind: ControlKind;
  /** It holds a list of that kind. */
  isList?: boolean;
  /** It is declared as text, so `4` is not a number. */
  isText?: boolean;
  /** All that a `choice` may be; for a `line`, what other records have. */
  choices?: { value: Value; label: string }[];
  minimum?: number;
  maximum?: number;
}

export interface RecordColumn extends ControlSpec {
  field: string;
  label: string;
  /** What it is where it is left empty. */
  placeholder?: string;
  isRequired?: boolean;
  /** Where its pictures are, if it names a `folder`. */
  folder?: string;
}

export interface RecordRow {
  id: string;
  /** What its pictures call it, where the game hides what its id spells. */
  shownAs?: string;
  name: string;
  /** How many records `matrix` or `per-player` makes of its line, if several. */
  repeats?: number;
  /** As they were typed. */
  values: Fields;
  /** Where it is typed, if not in its component's own file. */
  file?: string;
  /** For each field that cannot be written, which of the table's `refusals` says why. */
  locks?: Record<string, number>;
  /** Set where the record cannot be moved, copied or deleted. */
  lock?: number;
}

/** A deck's or a set of pieces' records, for editing. */
export interface RecordTable {
  game: string;
  id: string;
  title: string;
  noun: string;
  hasTemplate: boolean;
  /** The component's own file. */
  file: string;
  columns: RecordColumn[];
  rows: RecordRow[];
  refusals: WhyNot[];
  /** Set where no record can be added. */
  lock?: number;
}

/** The names that text and controls can offer. */
export interface GameNames {
  colors: { name: string; hex: string }[];
  icons: string[];
  styles: string[];
  keywords: { name: string; text?: string }[];
  /** As typed between braces, such as `crew/deckhand`, and what that prints. */
  references: { key: string; name: string }[];
  /** What `{value}` can read: the fields of each component or table, and the paths into the game's file. */
  values: { sets: { id: string; noun: string; fields: string[] }[]; paths: string[] };
}
