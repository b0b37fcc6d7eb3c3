import type { Art } from '../../engine/art/art.ts';
import type { Box } from '../../engine/box.ts';
import type { Color } from '../../model/color.ts';
import { labelFor } from '../../model/names.ts';
import type { Component } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { PASSAGE, typedName } from '../../model/project/field-names.ts';
import type { RecordView } from '../../model/project/record-view.ts';
import { isFields, own, printed } from '../../model/value.ts';
import { escapeMarkup } from '../../syntax/markup.ts';

export interface ShownField {
  field: string;
  /** As it prints. */
  text: string;
  /** In the source language, so that every edition gives a field the same role. */
  typed: string;
  label: string;
}

export interface ShownArt {
  field: string;
  art: Art;
  isIcon: boolean;
}

/** Text that belongs to no field. */
export function plainField(text: string): ShownField {
  return { field: '', text: escapeMarkup(text), typed: text, label: '' };
}

/** Its words are translated when they are read, so only those that print need to be. */
export class RecordField implements ShownField {
  readonly typed: string;

  constructor(
    public field: string,
    readonly value: unknown,
    readonly entry: Entry,
    readonly component: Component,
    readonly view: RecordView,
  ) {
    this.typed = this.#written(printed);
  }

  get text(): string {
    const { entry, field, component, view } = this;
    return view.game.translation ? this.#written((value) => view.sayField(value, entry, field, component)) : this.typed;
  }

  get label(): string {
    const { entry, field, component, view } = this;
    return view.say(labelFor(typedName(entry.origin.source, field) ?? field), component.origin, component.id, 'labels');
  }

  #written(say: (value: unknown) => string): string {
    const type = own(this.component.fieldTypes, this.field);
    const isMap = typeof this.value === 'object' && (type?.item ?? type)?.target === undefined;
    return (isMap ? this.#inFull(this.value, say) : say(this.value)).trim();
  }

  /** A value with all that is in it. `printed` gives a named map by its name alone, as suits a reference. */
  #inFull(value: unknown, say: (value: unknown) => string): string {
    if (Array.isArray(value)) {
      const items = value.map((item) => this.#inFull(item, say));
      return items.join(items.some((item) => item.startsWith('**')) && value.some(isFields) ? '\n' : ', ');
    }
    if (!isFields(value)) return say(value);
    const shown = Object.entries(value).filter(([key]) => !this.view.isLeftOut(this.component, key));
    const name = shown.find(([key]) => key === 'name')?.[1];
    if (name === undefined) return shown.map(([key, item]) => `${say(key)}: ${this.#inFull(item, say)}`).join(', ');
    const said = shown
      .filter(([key]) => !['name', 'notes', 'id'].includes(key))
      .map(([key, item]) =>
        PASSAGE.test(key) ? this.#inFull(item, say) : `(${say(labelFor(key))}: ${this.#inFull(item, say)})`,
      );
    return said.length > 0 ? `**${say(name)}** – ${said.join(' ')}` : say(name);
  }
}

/** One box for some fields, or none where there are none. */
export function fieldBoxes(
  shown: ShownField[],
  style: Box,
  separator = '\n',
  format = ({ text }: ShownField) => text,
): Box[] {
  if (shown.length === 0) return [];
  return [{ text: shown.map(format).join(separator), blame: { fields: shown.map(({ field }) => field) }, ...style }];
}

/** A box for a record's icon, in `color`, or its picture. */
export function artOf({ field, art, isIcon }: ShownArt, color: Color): Box {
  return { ...(isIcon ? { icon: art, color } : { image: art, objectFit: 'contain' }), blame: { fields: [field] } };
}
