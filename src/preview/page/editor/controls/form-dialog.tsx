import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../parts/dialog.tsx';

interface FormDialogProps {
  title: string;
  /** The words on its button. */
  deed: string;
  /** Is given what was entered, by the inputs' names. The dialog stays open unless it gives something. */
  onSubmit(entered: (name: string) => string): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks a few things, and then does one. */
export function FormDialog({ title, deed, onSubmit, onClose, children }: FormDialogProps) {
  const [isBusy, setBusy] = useState(false);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (isBusy) return;
    const data = new FormData(event.target as HTMLFormElement);
    setBusy(true);
    if (await onSubmit((name) => String(data.get(name) ?? '').trim())) onClose();
    else setBusy(false);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="form" onSubmit={submit}>
        {children}
        <div class="form-buttons">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="primary" aria-disabled={isBusy}>
            {deed}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** The first thing that such a dialog asks. */
export function NameInput({ label, example, value }: { label: string; example?: string; value?: string }) {
  return (
    <label class="asked">
      <span class="label">{label}</span>
      <input
        type="text"
        name="name"
        required
        pattern=".*\S.*"
        autofocus
        autocomplete="off"
        placeholder={example}
        defaultValue={value}
      />
    </label>
  );
}

/** One of a few, each with a line that says what it is. The first is chosen to start with. */
export function Choices({
  label,
  name,
  choices,
  onChoose,
}: {
  label: string;
  name: string;
  choices: Record<string, [title: string, what: string]>;
  onChoose?(value: string): void;
}) {
  return (
    <fieldset class="choices">
      <legend class="label">{label}</legend>
      {Object.entries(choices).map(([value, [title, what]], index) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            value={value}
            defaultChecked={index === 0}
            onChange={() => onChoose?.(value)}
          />
          <b>{title}</b>
          <span class="note">{what}</span>
        </label>
      ))}
    </fieldset>
  );
}
