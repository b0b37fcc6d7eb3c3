// Carrying out a plan, once the user has agreed to whatever else it would change.
import { signal } from '@preact/signals';
import type { Action } from '../../../../edit/action.ts';
import type { TemplateFacts } from '../../../editor/design-protocol.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { counted } from '../../parts/words.ts';
import { openDialog } from '../overlays.tsx';
import { act } from '../saving/send.ts';
import type { BoxPlan } from './plans.ts';
import { choose, chosen, sketch } from './subject.ts';

/** The files of the shared parts that the user has said may be changed for all. */
export const agreed = signal<ReadonlySet<string>>(new Set());

/** A part of the template on show that others use too. */
export function sharedPart(file: string): TemplateFacts | undefined {
  const { view, root } = sketch.value ?? {};
  const facts = view?.templates[file];
  return facts && file !== root?.typed[0].file && facts.users.length > 1 ? facts : undefined;
}

export const whoUses = ({ name, users }: TemplateFacts) =>
  `${name} is a part that is used ${counted(users.length, 'time')}, by ${new Intl.ListFormat('en').format(new Set(users))}.`;

export function agreeToChange(file: string): void {
  agreed.value = new Set([...agreed.peek(), file]);
}

/** What gives the chosen box's use of a part a copy of its own. Undefined where that use is itself shared. */
export function detaching(file: string): { actions: Action[]; file: string } | undefined {
  const now = sketch.peek();
  let user = chosen.peek();
  while (user && !user.typed.slice(1).some((part) => part.file === file)) user = now?.parentOf(user);
  const use = user?.typed[user.typed.findLastIndex((part) => part.file === file) - 1];
  const facts = now?.view.templates[file];
  if (!use || !facts || use.keys.use !== facts.name || (sharedPart(use.file) && !agreed.peek().has(use.file)))
    return undefined;
  const copy = `templates/${facts.freeName}.yaml`;
  const edits = [{ path: [...use.path, 'use'], set: facts.freeName, was: facts.name }];
  return {
    file: copy,
    actions: [
      { do: 'text', file: copy, was: null, text: facts.text },
      { do: 'values', file: use.file, edits },
    ],
  };
}

interface QuestionProps {
  title: string;
  lines: string[];
  /** The last is the one that is put forward. */
  answers: string[];
  onAnswer(answer?: string): void;
  onClose(): void;
}

function Asking({ title, lines, answers, onAnswer, onClose }: QuestionProps) {
  const answer = (given?: string) => () => {
    onClose();
    onAnswer(given);
  };
  return (
    <Dialog title={title} onClose={answer()}>
      <div class="form">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <div class="form-buttons">
          <button type="button" onClick={answer()}>
            Cancel
          </button>
          {answers.map((given) => (
            <button key={given} type="button" class={given === answers.at(-1) ? 'primary' : ''} onClick={answer(given)}>
              {given}
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

export const askUser = (title: string, lines: string[], answers: string[]) =>
  new Promise<string | undefined>((onAnswer) => openDialog(Asking, { title, lines, answers, onAnswer }));

export async function commit(label: string, plan?: BoxPlan): Promise<void> {
  if (!plan || plan.edits.length === 0) return;
  const { edits, formulas = [] } = plan;
  const lines = ['It is worked out for each record. This would put one fixed value in its place.', ...formulas];
  if (formulas.length > 0 && !(await askUser('Replace a formula?', lines, ['Replace it']))) return;

  let { file, actions }: { file: string; actions: Action[] } = { file: plan.file, actions: [] };
  const part = agreed.peek().has(file) ? undefined : sharedPart(file);
  if (part) {
    const apart = detaching(file);
    const answer = await askUser(
      'Change a shared part?',
      [whoUses(part)],
      ['Change it everywhere', ...(apart ? ['Only here, in a copy'] : [])],
    );
    if (answer === undefined) return;
    if (apart && answer.startsWith('Only')) ({ file, actions } = apart);
    else agreeToChange(file);
  }
  const path = plan.chosen ?? (file === plan.file ? undefined : chosen.peek()?.typed[0].path);
  await act(label, [...actions, { do: 'values', file, edits }], {
    alongside: () => path && choose(sketch.peek()?.typedAt({ file, path })),
  });
}
