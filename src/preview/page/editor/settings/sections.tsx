import type { ComponentType } from 'preact';
import { gameSchema } from '../../../../model/schema/game.ts';
import { FontsSection } from '../fonts/fonts-section.tsx';
import { NamedList } from './named-list.tsx';
import { OtherKeys } from './other-keys.tsx';
import { KeySetting, labelOfKey, propertiesOf, Setting, type SettingsProps } from './setting.tsx';

export interface SettingsSection {
  title: string;
  /** A line under the title. */
  about?: string;
  /** The keys of the game's file that it looks after. Those that no section names go under More. */
  keys: string[];
  Body: ComponentType<SettingsProps>;
}

const PROPERTIES = propertiesOf(gameSchema);

/** Where the schema's words are for programmers. */
const WORDS: Record<string, { label?: string; help?: string }> = {
  color: { label: 'Accent colour' },
  icon: { label: 'Emblem' },
  lang: { help: 'The one it is written in, as a code: en, de, pt-BR. For hyphens and quotes.' },
};

function plain(title: string, keys: string[]): SettingsSection {
  const Body = ({ file }: SettingsProps) => (
    <div class="fields">
      {keys.map((key) => (
        <KeySetting key={key} file={file} name={key} schema={PROPERTIES[key] ?? {}} {...WORDS[key]} />
      ))}
    </div>
  );
  return { title, keys, Body };
}

function named(title: string, key: Parameters<typeof NamedList>[0]['list'], about: string): SettingsSection {
  return { title, about, keys: [key], Body: ({ file }) => <NamedList file={file} list={key} /> };
}

function PageTemplates({ file }: SettingsProps) {
  return (
    <div class="fields">
      {Object.entries(propertiesOf(PROPERTIES.templates ?? {})).map(([key, { description }]) => (
        <Setting
          key={key}
          file={file}
          path={['templates', key]}
          spec={{ kind: 'line' }}
          label={labelOfKey(key)}
          help={String(description)}
        />
      ))}
    </div>
  );
}

export const SECTIONS: SettingsSection[] = [
  {
    ...plain('About', ['title', 'description', 'credit', 'license', 'version', 'lang', 'color', 'icon']),
    about: 'These make the cover, which is the first page under Print sheets.',
  },
  plain('Players', ['players', 'seats']),
  named('Colours', 'colors', 'Name a colour once, and use its name on any card.'),
  { title: 'Fonts', about: 'The letters of your cards, cover and rulebook.', keys: ['fonts'], Body: FontsSection },
  named('Icons', 'icons', 'An icon called coin prints wherever a text says {coin}.'),
  named('Styles', 'styles', 'A style called loud prints the words of {loud some words} its own way.'),
  named('Keywords', 'keywords', 'Words that stand out wherever they appear, and go in the rulebook’s glossary.'),
  named('Tables', 'tables', 'Write a number once. To print it on a card or in the rulebook, type { and its name.'),
  named('Supplies', 'supplies', 'What players bring, such as dice or pawns, and how many.'),
  {
    title: 'Pages',
    about: 'Name a file in templates/ that has one box with content: true, or leave the built-in look.',
    keys: ['templates'],
    Body: PageTemplates,
  },
  {
    title: 'More',
    keys: [],
    Body: ({ file }) => <OtherKeys file={file} schema={gameSchema} placed={SECTIONS.flatMap(({ keys }) => keys)} />,
  },
];
