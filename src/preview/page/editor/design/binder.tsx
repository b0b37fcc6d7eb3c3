// The menus that say where a value comes from.
import { Braces } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { classes } from '../../parts/words.ts';

/** A field that a value can follow. `values` is given where its records share a few. */
export interface BindableField {
  field: string;
  label: string;
  values?: string[];
}

/** For a `select` that acts when it changes: closed, its arrow keys would act on each option on the way. */
export function openOnArrows(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
  if (!/^(Arrow|Page|Home|End)/.test(event.key)) return;
  event.preventDefault();
  event.currentTarget.showPicker?.();
}

export const fieldOptions = (kind: string, fields: readonly BindableField[]) =>
  fields.map(({ field, label }) => (
    <option key={field} value={`${kind}:${field}`}>
      {label}
    </option>
  ));

interface BinderProps {
  label: string;
  /** `fixed`, or an option's value. */
  value: string;
  isReadOnly?: boolean;
  onChoose(kind: string, field: string): void;
  children: ComponentChildren;
}

export function Binder({ label, value, isReadOnly, onChoose, children }: BinderProps) {
  const choose = (choice: string) => {
    const [, kind = '', field = ''] = /^(\w+):?(.*)$/s.exec(choice) ?? [];
    onChoose(kind, field);
  };
  return (
    <span class={classes('binder', value !== 'fixed' && 'bound')} title="Fixed, a field, or chosen by a field">
      <Braces size={14} aria-hidden="true" />
      <select
        aria-label={`${label} comes from`}
        disabled={isReadOnly}
        value={value}
        onKeyDown={openOnArrows}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="fixed">A fixed value</option>
        {children}
      </select>
    </span>
  );
}
