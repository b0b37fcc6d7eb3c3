// Font files from the user's computer, on their way to being a family.
import { signal } from '@preact/signals';
import { listSome } from '../../../../model/diagnostics/message.ts';
import { type Fields, isFields } from '../../../../model/value.ts';
import type { FontsView, SortFontsReply, SortFontsRequest } from '../../../editor/fonts-protocol.ts';
import type { SettingsFile } from '../../../editor/settings-protocol.ts';
import { announce } from '../../parts/toast.tsx';
import { go } from '../../state/place.ts';
import { ask, urlOf } from '../../state/server.ts';
import { Choices, FormDialog } from '../controls/form-dialog.tsx';
import { openDialog } from '../overlays.tsx';
import { base64Of, copyIn } from '../saving/files.ts';
import { act, post } from '../saving/send.ts';
import { familiesOf, freeKey, setFamily, titleOf, typedFor } from './families.ts';

export const FONT_TYPES = '.ttf,.otf,.ttc,.otc,.woff,.woff2';

export const isFont = ({ name }: File) => FONT_TYPES.split(',').some((ending) => name.toLowerCase().endsWith(ending));

/** Set when the Fonts section should bring itself into view. */
export const shouldShowFonts = signal(false);

interface DroppedFamily {
  name: string;
  styles: [style: string, file: File][];
  /** The game's family that these are more styles of. */
  joins?: string;
}

/** Finds out what the files are, and asks what they are for. Nothing is copied until then. */
export async function addFonts(files: File[]): Promise<void> {
  if (files.length === 0) return;
  try {
    const [file, view] = await Promise.all([
      ask<SettingsFile | null>(urlOf('settings')),
      ask<FontsView | null>(urlOf('fonts')),
    ]);
    if (!file || !view || file.lock)
      return announce(file?.lock?.reason ?? 'A font needs a game that can be read.', true);
    const sent = await Promise.all(files.map(async (one) => ({ name: one.name, base64: await base64Of(one) })));
    const reply: SortFontsReply = await (await post('sort-fonts', { files: sent } satisfies SortFontsRequest)).json();
    if ('reason' in reply) return announce(reply.reason, true);
    const families = reply.families.map(({ name, styles }) => ({
      name,
      styles: Object.entries(styles).map(([style, index]): [string, File] => [style, files[index] as File]),
      joins: view.names.find(([key, known]) => known === name && typedFor(file, key))?.[0],
    }));
    const unused = files.filter((one) => !families.some(({ styles }) => styles.some(([, used]) => used === one)));
    openDialog(AddFonts, { file, families, unused });
  } catch (error) {
    announce((error as Error).message, true);
  }
}

interface AddFontsProps {
  file: SettingsFile;
  families: DroppedFamily[];
  unused: File[];
  onClose(): void;
}

function usesFor(
  file: SettingsFile,
  { name, joins }: DroppedFamily,
  isAlone: boolean,
): Record<string, [string, string]> {
  const has = familiesOf(file);
  const replacing = (key: string) => (has[key] ? ', in place of the font there now' : '');
  const key = freeKey(file, name);
  const uses: [string, [string, string]][] = [
    ['heading', ['Headings', `Titles of cards, the cover and the rulebook${replacing('heading')}`]],
    ['body', ['Body text', `All other text${replacing('body')}`]],
    [key, ['Only where I choose it', `It is called ${key} in a card’s design`]],
  ];
  // The first is chosen to start with, so it must replace nothing.
  const offered = (isAlone && !has.heading ? uses : uses.toReversed()).filter(([use]) => use !== joins);
  if (joins) offered.unshift([joins, [`More styles for ${titleOf(joins)}`, `That is ${name} already`]]);
  return Object.fromEntries(offered);
}

function AddFonts({ file, families, unused, onClose }: AddFontsProps) {
  const label = `Add ${listSome(
    families.map(({ name }) => name),
    2,
  )}`;
  const add = async (entered: (name: string) => string) => {
    const keys = families.map((_, index) => entered(`use-${index}`));
    if (new Set(keys).size < keys.length) return announce('Choose a different use for each family.', true);
    const run = crypto.randomUUID();
    const files = families.flatMap(({ styles }) => styles.map(([, one]) => ({ file: one, from: file.place.file })));
    const paths = await copyIn(files, { kind: 'fonts', label, run });
    if (!paths) return undefined;
    const actions = families.map(({ styles, joins }, index) => {
      const key = keys[index] as string;
      const typed = key === joins ? typedFor(file, key) : undefined;
      const added = styles.map(([style]): [string, string] => [style, paths.shift() as string]);
      // A family must have a regular, so where there is only a bold, as for many headings, it is that too.
      const kept = isFields(typed) ? typed : { regular: typed ?? added[0]?.[1] ?? '' };
      const all: Fields = { ...kept, ...Object.fromEntries(added) };
      return setFamily(file, key, Object.keys(all).length === 1 ? (all.regular as string) : all);
    });
    const done = await act(label, actions, { run });
    if (done) go({ view: 'game', inspected: undefined });
    shouldShowFonts.value = done !== undefined;
    return done;
  };
  return (
    <FormDialog title={label} deed="Add" onSubmit={add} onClose={onClose}>
      {families.map((family, index) => (
        <div key={family.name} class="dropped-family">
          <dl>
            {family.styles.map(([style, { name }]) => (
              <div key={style}>
                <dt>{style.replace('-', ' ')}</dt>
                <dd>{name}</dd>
              </div>
            ))}
          </dl>
          <Choices
            label={`Use ${family.name} for`}
            name={`use-${index}`}
            choices={usesFor(file, family, families.length === 1)}
          />
        </div>
      ))}
      {unused.length > 0 && (
        <p class="note">
          Only one regular, bold and italic of a family can be used. Left out:{' '}
          {listSome(
            unused.map(({ name }) => name),
            6,
          )}
          .
        </p>
      )}
    </FormDialog>
  );
}
