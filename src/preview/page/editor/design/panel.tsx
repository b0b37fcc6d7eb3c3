import { useEffect, useRef, useState } from 'preact/hooks';
import { BOX_PROPERTIES, TEXT_PROPERTIES } from '../../../../model/box-properties.ts';
import { labelFor } from '../../../../model/names.ts';
import { templateSchema } from '../../../../model/schema/template.ts';
import { own } from '../../../../model/value.ts';
import { type BoxFlow, type DesignBox, FLOWS, type TypedBox } from '../../../editor/design-protocol.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { act } from '../saving/send.ts';
import { type BindableField, openOnArrows } from './binder.tsx';
import { BoxProblems } from './box-problems.tsx';
import { agreed, agreeToChange, commit, detaching, sharedPart, whoUses } from './commit.tsx';
import { deedsNow } from './deeds.ts';
import { KeyRow } from './key-row.tsx';
import { NamedValues } from './named-values.tsx';
import { arrange } from './plans.ts';
import { keysOf, type Sketch } from './sketch.ts';
import { choose, sketch as sketchNow } from './subject.ts';
import { describeBox } from './tree.tsx';

const SCHEMA = templateSchema.properties as Record<string, { description: string }>;
const KEYS = Object.keys(SCHEMA).filter((key) => key !== 'with' && !FLOWS.some((flow) => flow === key));

/** A section shows the keys that the box has, and its `usual` ones. A key that none names is under the last. */
const SECTIONS: { title: string; holds: RegExp; usual(keys: object, flow?: BoxFlow): string }[] = [
  {
    title: 'Content',
    holds: /^(text|icon|image.*|object-.*|zoom|qr|show|side|use)$/,
    usual: (keys) =>
      'image' in keys
        ? 'object-fit object-position zoom'
        : 'show' in keys
          ? 'side'
          : [...FLOWS, 'icon', 'use'].some((key) => key in keys)
            ? ''
            : 'text',
  },
  {
    title: 'Place and size',
    holds: /^(left|top|right|bottom|(min-|max-)?(width|height)|rotate|margin|grow|align-self|wrap-around)$/,
    usual: (_, flow) =>
      flow === 'stack' ? 'left top width height' : flow === 'table' ? 'height grow' : flow ? 'width height grow' : '',
  },
  {
    title: 'Lettering',
    holds: new RegExp(`^(${Object.keys(TEXT_PROPERTIES).join('|')}|max-lines|text-curve|fit)$`),
    usual: (keys) =>
      'text' in keys
        ? 'color font-family font-size font-weight font-style text-align vertical-align'
        : 'icon' in keys
          ? 'color'
          : '',
  },
  {
    title: 'Fill and border',
    holds: /^(background|border-.*|shape|path|line|arrow|box-shadow|opacity|low-ink)$/,
    usual: () => 'background border-width border-radius',
  },
  {
    title: 'Inside',
    holds: /^(columns|padding|gap|flex-wrap|align-items|justify-content|overflow)$/,
    usual: (keys) =>
      'table' in keys
        ? 'columns padding gap'
        : 'row' in keys || 'column' in keys
          ? 'padding gap align-items justify-content'
          : 'padding',
  },
  { title: 'When and how often', holds: /./, usual: () => '' },
];

const CONTENTS = ['text', 'icon', 'image', 'qr', 'show', 'use', 'line'];

const ARRANGEMENTS: Record<BoxFlow, string> = { row: 'Row', column: 'Column', stack: 'Free', table: 'Table' };

const isRow = ({ list }: DesignBox) => list?.flow === 'row';

/** Every key of the chosen box. */
export function BoxPanel({
  sketch,
  box,
  fields,
}: {
  sketch: Sketch;
  box: DesignBox;
  fields: readonly BindableField[];
}) {
  const [layer, setLayer] = useState(0);
  const [added, setAdded] = useState<string[]>([]);
  const typed = box.typed[layer] ?? box.typed[0];
  const part = sharedPart(typed.file);
  const isReadOnly = part !== undefined && !agreed.value.has(typed.file);
  const all = keysOf(box);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const row = `[data-name="${added.at(-1)}"] .key-value`;
    panel.current
      ?.querySelector<HTMLElement>(`${row} :is(input:not([type=color]), select, button, [contenteditable])`)
      ?.focus();
  }, [added]);
  const common = {
    fields: [...fields, ...sketch.namesFor(box).map((field) => ({ field, label: labelFor(field) }))],
    isReadOnly,
    unit: sketch.unitOf(typed),
    fonts: sketch.view.fonts,
  };
  const givenTo = (at: DesignBox | undefined, key: string): TypedBox['keys'][string] | undefined =>
    at && (keysOf(at)[key] ?? (key in TEXT_PROPERTIES ? givenTo(sketch.parentOf(at), key) : undefined));
  const { icon: Icon, name } = describeBox(box, box === sketch.root);
  const sectionOf = (key: string) => SECTIONS.find(({ holds }) => holds.test(key));
  const canHold = box.list || !CONTENTS.some((key) => key in all);
  return (
    <section ref={panel} class="box-panel" aria-label="The chosen box">
      <div class="box-title">
        <Icon size={16} aria-hidden="true" />
        <h2 class="name">{name}</h2>
      </div>
      <div class="box-deeds">
        {deedsNow().map(({ label, icon, keys, run }, index) => (
          <IconButton
            key={index}
            icon={icon}
            label={label}
            title={keys && `${label} (${keys})`}
            disabled={!run}
            onClick={() => run?.()}
          />
        ))}
      </div>
      <div class="box-keys">
        {box.typed.length > 1 && (
          <div class="segments">
            {box.typed.map(({ file }, index) => (
              <button key={file} type="button" aria-current={index === layer} onClick={() => setLayer(index)}>
                {index === 0 ? 'This use' : `The part ${sketch.view.templates[file]?.name.split('/').at(-1)}`}
              </button>
            ))}
          </div>
        )}
        {part && <SharedNote typed={typed} says={whoUses(part)} isAsked={isReadOnly} />}
        {canHold && (
          <div class="segments">
            {FLOWS.filter((flow) => flow !== 'table' || box.list?.flow === flow || box.children.every(isRow)).map(
              (flow) => (
                <button
                  key={flow}
                  type="button"
                  aria-current={flow === box.list?.flow}
                  onClick={() =>
                    flow !== box.list?.flow && commit(`Arrange as ${ARRANGEMENTS[flow]}`, arrange(sketch, box, flow))
                  }
                >
                  {ARRANGEMENTS[flow]}
                </button>
              ),
            )}
          </div>
        )}
        {SECTIONS.map((section) => {
          const usual = section.usual(all, sketch.parentOf(box)?.list?.flow).split(' ');
          const held = KEYS.filter((key) => sectionOf(key) === section);
          const shown = [
            ...new Set([...usual.filter(Boolean), ...held.filter((key) => key in all || added.includes(key))]),
          ];
          const rows = section === SECTIONS[0] ? held.filter((key) => shown.includes(key)) : shown;
          return (
            <div key={section.title} class="key-section">
              <div class="key-section-title">
                <h3>{section.title}</h3>
                <select
                  aria-label={`More for ${section.title}`}
                  value=""
                  onKeyDown={openOnArrows}
                  onChange={({ currentTarget }) => setAdded([...added, currentTarget.value])}
                >
                  <option value="">More…</option>
                  {held
                    .filter((key) => !shown.includes(key))
                    .map((key) => (
                      <option key={key} value={key} title={SCHEMA[key]?.description}>
                        {labelFor(key)}
                      </option>
                    ))}
                </select>
              </div>
              {rows.map((key) => (
                <KeyRow
                  key={`${layer} ${key}`}
                  {...common}
                  box={typed}
                  name={key}
                  kind={own(BOX_PROPERTIES, key)?.[0] ?? 'line-of-text'}
                  description={SCHEMA[key]?.description ?? ''}
                  given={key in typed.keys ? undefined : givenTo(box, key)}
                />
              ))}
              {section === SECTIONS[0] && <NamedValues key={layer} {...common} box={typed} name="with" />}
            </div>
          );
        })}
      </div>
      <BoxProblems sketch={sketch} box={box} />
    </section>
  );
}

function SharedNote({ typed, says, isAsked }: { typed: TypedBox; says: string; isAsked: boolean }) {
  const apart = detaching(typed.file);
  const detach = () =>
    apart &&
    act('Copy a part', apart.actions, {
      alongside: () => typed.path.length > 0 && choose(sketchNow.peek()?.typedAt({ ...typed, file: apart.file })),
    });
  return (
    <div class="trouble warning">
      <p>{says}</p>
      <div class="cluster">
        {isAsked && (
          <button type="button" onClick={() => agreeToChange(typed.file)}>
            Change it everywhere
          </button>
        )}
        {apart && (
          <button type="button" onClick={detach}>
            Only here, in a copy
          </button>
        )}
      </div>
    </div>
  );
}
