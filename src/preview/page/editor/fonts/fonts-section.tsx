import { Trash2, Undo2, Upload } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { namesFontPackage } from '../../../../model/project/assets.ts';
import { isFields, own, printed, type Value } from '../../../../model/value.ts';
import type { FontsView } from '../../../editor/fonts-protocol.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { dotted } from '../../parts/words.ts';
import { urlOf, useAnswer } from '../../state/server.ts';
import { ProblemNote } from '../controls/field.tsx';
import { chooseFiles } from '../saving/files.ts';
import { act } from '../saving/send.ts';
import { deleteEntry } from '../settings/entry-dialogs.tsx';
import { FromBase, isWithin, type SettingsProps } from '../settings/setting.tsx';
import { addFonts, FONT_TYPES, shouldShowFonts } from './add-fonts.tsx';
import { familiesOf, freeKey, nameOfPackage, ROLES, setFamily, titleOf, typedFor } from './families.ts';

export function FontsSection({ file }: SettingsProps) {
  const { data: view, update } = useAnswer<FontsView>(urlOf('fonts'));
  const list = useRef<HTMLUListElement>(null);
  // Whoever installs a package comes back from the terminal.
  useEffect(() => {
    addEventListener('focus', update);
    return () => removeEventListener('focus', update);
  });
  useEffect(() => {
    if (shouldShowFonts.value) list.current?.parentElement?.scrollIntoView();
    shouldShowFonts.value = false;
  }, [shouldShowFonts.value]);
  const families = familiesOf(file);
  const names = new Map(view?.names);
  return (
    <>
      {file.problems.map(
        (problem, index) => problem.at.join() === 'fonts' && <ProblemNote key={index} problem={problem} />,
      )}
      <ul class="font-list" ref={list} aria-label="This game’s fonts">
        {Object.keys({ ...ROLES, ...families }).map((key) => (
          <Family key={key} file={file} name={key} calledBy={names.get(key)} />
        ))}
      </ul>
      <div class="drop-zone font-drop">
        <button type="button" onClick={async () => addFonts(await chooseFiles(FONT_TYPES, true))}>
          <Upload size={15} aria-hidden="true" /> Add font files
        </button>
        <p class="note">Or drop them anywhere. A family’s regular, bold and italic can come together.</p>
      </div>
      {view && view.installed.length > 0 && (
        <>
          <h3>Installed, and ready to use</h3>
          <ul class="font-list" aria-label="Installed fonts">
            {view.installed.map((name) => (
              <Installed key={name} file={file} name={name} />
            ))}
          </ul>
        </>
      )}
      {view && (
        <p class="note more-fonts">
          For more, choose a free font at fontsource.org. Then run its command, such as{' '}
          <code>npm install @fontsource/cinzel</code>, in the folder <code>{view.folder}</code>, and it will be listed
          here.
        </p>
      )}
    </>
  );
}

interface SpecimenProps {
  title: string;
  about: ComponentChildren;
  tools: ComponentChildren;
  children: ComponentChildren;
}

function Specimen({ title, about, tools, children }: SpecimenProps) {
  return (
    <li>
      <div class="font-head">
        <b>{title}</b>
        <span class="note">{about}</span>
        <div class="font-tools">{tools}</div>
      </div>
      {children}
    </li>
  );
}

/** `source` is what the picture depends on, so that it is fetched again when that changes. */
function Letters({ font, source }: { font: string; source?: Value }) {
  const src = urlOf('specimen', { font, source: JSON.stringify(source) });
  return (
    <img class="font-specimen" src={src} alt={`A sample of ${titleOf(font)}`} width={990} height={156} loading="lazy" />
  );
}

function RoleButtons({ file, name, value }: SettingsProps & { name: string; value: Value }) {
  return Object.entries(ROLES).map(([key, title]) => {
    const label = `Use ${name} for ${title.toLowerCase()}`;
    const isUsed = JSON.stringify(own(familiesOf(file), key)) === JSON.stringify(value);
    return (
      <button
        key={key}
        type="button"
        aria-label={label}
        aria-pressed={isUsed}
        onClick={() => isUsed || act(label, [setFamily(file, key, value)])}
      >
        {title}
      </button>
    );
  });
}

function Family({ file, name, calledBy }: SettingsProps & { name: string; calledBy?: string }) {
  const families = familiesOf(file);
  const [value, typed, isRole] = [own(families, name), typedFor(file, name), Object.hasOwn(ROLES, name)];
  const problems = file.problems.filter(({ at }) => isWithin(at, ['fonts', name]));
  const source = printed(isFields(value) ? value.regular : value);
  const about =
    value === undefined
      ? name === 'body'
        ? 'Fira Sans, built in'
        : 'As body text'
      : dotted(
          namesFontPackage(source) ? nameOfPackage(source) : (calledBy ?? source),
          isFields(value) && Object.keys(value).join(', ').replace('-', ' '),
        );
  const reset = () => act(`Reset ${titleOf(name).toLowerCase()}`, [setFamily(file, name, null)]);
  const tools = isRole ? (
    typed !== undefined && (
      <IconButton icon={Undo2} label={`Go back to the usual font for ${titleOf(name).toLowerCase()}`} onClick={reset} />
    )
  ) : (
    <>
      <RoleButtons file={file} name={name} value={value ?? ''} />
      <IconButton
        icon={Trash2}
        label={`Delete ${name}`}
        disabled={typed === undefined}
        onClick={() => deleteEntry(['fonts', name], name)}
      />
    </>
  );
  const from = value !== undefined && typed === undefined && <FromBase file={file} />;
  return (
    <Specimen
      title={titleOf(name)}
      about={
        <>
          {about} {from}
        </>
      }
      tools={tools}
    >
      {problems.map((problem, index) => (
        <ProblemNote key={index} problem={problem} />
      ))}
      {problems.length === 0 && <Letters font={name} source={value ?? families.body} />}
    </Specimen>
  );
}

function Installed({ file, name }: SettingsProps & { name: string }) {
  const title = nameOfPackage(name);
  const isAdded = Object.entries(familiesOf(file)).some(([key, value]) => value === name && !Object.hasOwn(ROLES, key));
  const label = `${isAdded ? 'Added' : 'Add'} ${title} as a family`;
  const tools = (
    <>
      <RoleButtons file={file} name={title} value={name} />
      <button
        type="button"
        aria-label={label}
        title="To choose in a card’s design"
        aria-pressed={isAdded}
        onClick={() => isAdded || act(label, [setFamily(file, freeKey(file, title), name)])}
      >
        {isAdded ? 'Added' : 'Add'}
      </button>
    </>
  );
  return (
    <Specimen title={title} about={name} tools={tools}>
      <Letters font={name} />
    </Specimen>
  );
}
