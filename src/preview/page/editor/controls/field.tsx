import { Lock } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { capitalised } from '../../../../model/names.ts';
import type { Value } from '../../../../model/value.ts';
import type { TypedTarget, WhyNot } from '../../../editor/protocol.ts';
import type { PageProblem } from '../../../protocol.ts';
import { FileLink } from '../../parts/file-link.tsx';
import { classes } from '../../parts/words.ts';
import { useTyped } from '../saving/drafts.ts';
import { DraftTrouble } from '../saving/unsaved.tsx';
import { Control } from './control.tsx';
import type { ControlProps } from './props.ts';

/** For a control that shows one part of a value. */
export interface FieldPart {
  of(whole: Value | null): Value | null;
  into(whole: Value | null, part: Value | null): Value | null;
}

interface FieldProps extends Pick<ControlProps, 'spec' | 'label' | 'placeholder' | 'from' | 'folder'> {
  target: TypedTarget;
  /** What the file holds. */
  stored: Value | null;
  part?: FieldPart;
  /** Whose field it is, for the list of what can be undone. */
  owner: string;
  /** Why it cannot be written. */
  lock?: WhyNot;
  problems?: readonly PageProblem[];
  help?: string;
  /** Shown beside the label. */
  aside?: ComponentChildren;
}

export const focusControl = (within: Element | null | undefined) =>
  within?.querySelector<HTMLElement>('.cm-content, input:not([type=color]), select')?.focus();

/** A value in a file, with its label, its control and its problems. It is saved as it is typed. */
export function Field({ target, stored, part, owner, lock, problems = [], help, aside, ...control }: FieldProps) {
  const { value: whole, set, draft, endRun } = useTyped(target, `${control.label} of ${owner}`, stored);
  const value = part ? part.of(whole) : whole;
  const notes = useId();
  const leave = ({ currentTarget, relatedTarget }: FocusEvent) =>
    (currentTarget as Element).contains(relatedTarget as Node) || endRun();
  return (
    <div
      class={classes('field', control.spec.kind, typeof value === 'object' && value !== null && 'many')}
      data-saves
      onFocusOut={leave}
    >
      <div class="field-head">
        {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: as a click on a label does */}
        <span class="label" onClick={({ currentTarget }) => focusControl(currentTarget.closest('.field'))}>
          {control.label}
        </span>
        {aside}
      </div>
      <Control
        {...control}
        value={value}
        onChange={(typed) => set(part ? part.into(whole, typed) : typed)}
        isReadOnly={lock !== undefined && !draft}
        isInvalid={problems.some(({ severity }) => severity === 'error')}
        describedBy={notes}
      />
      <div id={notes} class="field-notes">
        <DraftTrouble draft={draft} />
        {problems.map((problem, index) => (
          <ProblemNote key={index} problem={problem} />
        ))}
        {lock?.reason && <LockNote lock={lock} />}
        {help && <p class="note">{help}</p>}
      </div>
    </div>
  );
}

export function ProblemNote({ problem: { severity, message, hint } }: { problem: PageProblem }) {
  return (
    <p class={`trouble ${severity}`}>
      <b>{capitalised(message)}.</b> {hint}
    </p>
  );
}

export function LockNote({ lock: { reason, place } }: { lock: WhyNot }) {
  return (
    <p class="note lock">
      <Lock size={12} aria-hidden="true" /> {reason} {place && <FileLink place={place} isShort />}
    </p>
  );
}
