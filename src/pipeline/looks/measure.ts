import { posix } from 'node:path';
import type { LayoutContext } from '../../layout/context.ts';
import { type Color, findColor } from '../../model/color.ts';
import { MM } from '../../model/length.ts';
import { namedColor, seatColor, seenOnPaper } from '../../model/named-color.ts';
import { labelFor } from '../../model/names.ts';
import { BUNDLED_PREFIX, namesArt } from '../../model/project/assets.ts';
import { type Component, type Deck, titleOf } from '../../model/project/component.ts';
import type { Game } from '../../model/project/project.ts';
import type { Fields, Value } from '../../model/value.ts';
import { roundNumber } from '../../support/numbers.ts';
import type { LookFile } from './catalogue.ts';
import { labelledValue, labelOf, literal, nameOf, printing, runTogether } from './phrases.ts';
import { type DeckSurvey, lengthOf } from './survey.ts';
import type { Measurements } from './tailor.ts';

/** How closely a front is set. */
export interface Density {
  /** A share of the look's own sizes. */
  share: number;
  /** The look's own scenery is shown on cards with no art. */
  hasScenery?: boolean;
  /** Badges and ornaments give way to running text. */
  isTight?: boolean;
}

type Side = Omit<Measurements, 'part' | 'picture'>;

/** Looks are drawn for a poker card. */
const POKER = { width: 63.5, height: 88.9 };
const MOST_COLORS = 24;

function sizesOf({ size }: Component) {
  const [width, height] = [size.width / MM, size.height / MM];
  const scale = roundNumber(Math.min(1.5, Math.sqrt((width * height) / (POKER.width * POKER.height))), 1);
  // A print shop's cut may be 3mm out, but the smallest cards cannot spare that.
  const edge = scale < 0.6 ? 2.5 : Math.max(3.2, roundNumber(3.2 * scale, 1));
  return { width, height, scale, edge };
}

export function measureFront(
  look: LookFile,
  deck: Deck,
  survey: DeckSurvey,
  { share, hasScenery = false, isTight = false }: Density,
  { game, view }: LayoutContext,
): Side {
  const { width, height, scale, edge } = sizesOf(deck);
  const { faces, usualText } = survey;
  const fields = survey.fields.map((one) =>
    isTight && one.role === 'numbers' ? { ...one, role: 'facts' as const } : one,
  );
  const inRole = (role: string) => fields.filter((one) => one.role === role);
  const longestIn = (role: string) =>
    inRole(role)[0]?.occurrences.reduce((most, one) => Math.max(most, lengthOf(one)), 0);
  const hasArt = inRole('picture').length + inRole('icons').length > 0;
  const hasWindow = hasArt || (hasScenery && look.scenery !== false);
  const isWide = hasWindow && width > height * 1.15;
  // Short texts are set larger, so that they fill their panel.
  const boost = share < 1 ? 1 : usualText < 70 ? 1.2 : usualText < 130 ? 1.1 : 1;
  const typeScale = scale ** 0.6 * share;
  const type = (points: number, least = 5.5) => `${Math.max(least, Math.round(2 * points * typeScale) / 2)}pt`;
  const textSize = 8.5 * boost * (look['text-scale'] ?? 1);
  const lineHeight = (1.25 * textSize * typeScale) / MM;
  const lines = Math.ceil((usualText * lineHeight * 0.42) / (width - 2 * edge - 6 * scale)) + 0.5;
  const rows = Math.ceil(inRole('facts').length / 2);
  const room = Math.min(0.36 * height, Math.max(0.17 * height, (lines + rows) * lineHeight + 4 * scale)) * share;
  const [title] = inRole('title');
  const deckTitle = deck.title === deck.id ? literal(titleOf(deck)) : '{{@deck.title}}';
  const name = title && nameOf(title.field);
  const valueIn = (one: (typeof fields)[number]) => printing(one, deck, (key) => view.isLeftOut(deck, key));
  const promptLength = longestIn('prompt') ?? 0;
  const tint = tintOf(look, deck, survey, game);
  return {
    fields,
    faces,
    scale: scale * (share < 0.85 ? share + 0.1 : 1),
    typeScale,
    flags: {
      art: hasArt,
      window: hasWindow,
      wide: isWide,
      tight: isTight,
      'long-title': (longestIn('title') ?? 0) > 40,
      words: ['prompt', 'passages', 'subtitles', 'flavors'].some((role) => inRole(role).length > 0),
    },
    words: {
      ...tint,
      title: !title
        ? deckTitle
        : title.occurrences.length === faces
          ? valueIn(title)
          : `{{#if ${name}}}${valueIn(title)}{{else}}${deckTitle}{{/if}}`,
      edge: `${edge}mm`,
      flow: isWide ? 'row' : 'column',
      inset: `${roundNumber(edge + (isTight ? 0 : scale), 1)}mm`,
      room: `${Math.round(room)}mm`,
      leastArt: `${Math.round((isTight ? 8 : hasArt ? 20 * share ** 2 : 15) * Math.min(scale, height / POKER.height))}mm`,
      costRoom: `${Math.ceil(edge + 10 * scale)}mm`,
      titleLines: isTight ? 5 : (longestIn('title') ?? 0) > 40 ? 4 : 2,
      kinds: runTogether(inRole('kinds'), faces, valueIn),
      facts: runTogether(inRole('facts'), faces, (one) => labelledValue(one, [], valueIn(one))),
      references: runTogether(inRole('references'), faces, (one) => `${labelOf(one)}: ${valueIn(one)}`),
      align: survey.textAlign,
      textSize: type(textSize),
      promptSize: type(promptLength <= 8 ? 44 : promptLength <= 60 ? 17 : 14),
      leastSize: type(share < 0.85 ? 5 : 7, 5),
    },
    wordsFor(field) {
      const value = valueIn(field);
      return { value, label: labelOf(field), labelled: labelledValue(field, inRole('passages'), value) };
    },
  };
}

/** `members` share the back, so it shows nothing that tells them or their records apart, but for the seat. */
export function measureBack(look: LookFile, members: Component[], file: string, game: Game): Side {
  const leader = members[0] as Component;
  const { width, height, edge } = sizesOf(leader);
  const scale = roundNumber(Math.min(width / POKER.width, height / (0.8 * POKER.height)), 2);
  const isShared = members.length > 1;
  const title = leader.pile === undefined ? (isShared ? game.title : titleOf(leader)) : labelFor(leader.pile);
  const hasSeats = members.every(({ isPerPlayer }) => isPerPlayer);
  const tinted = hasSeats ? { field: 'seat', values: game.seats, namesColors: true } : undefined;
  const caption = [title !== game.title && '{{@game.title}}', hasSeats && '{{seat}}'].filter(Boolean).join(' · ');
  const { icon } = leader;
  const isFile = icon && namesArt(icon.value) && !icon.value.startsWith(BUNDLED_PREFIX);
  const emblem = isFile
    ? posix.relative(posix.dirname(file), posix.join(posix.dirname(icon.origin.source.file), icon.value))
    : icon?.value;
  return {
    fields: [],
    faces: 1,
    scale,
    typeScale: scale,
    flags: { emblem: emblem !== undefined, caption: caption !== '', wide: width > height * 1.15 },
    words: {
      ...tintOf(look, leader, { tinted, fields: [] }, game),
      title: !isShared && title === leader.title && leader.data.title ? '{{@deck.title}}' : literal(title),
      caption,
      emblem: emblem ?? '',
      inset: `${roundNumber(edge + scale, 1)}mm`,
      titleSize: `${Math.max(6, Math.round(scale * (title.length > 12 ? 16 : 21)))}pt`,
      edge: `${edge}mm`,
    },
    wordsFor: () => ({}),
  };
}

/** The root's `with`, which names the card's colour, and that name. */
function tintOf(
  { colors: palette }: LookFile,
  deck: Component,
  { tinted, fields }: Pick<DeckSurvey, 'tinted' | 'fields'>,
  game: Game,
): Record<string, Value> {
  const free = (name: string): string => (fields.some(({ field }) => field === name) ? free(`card-${name}`) : name);
  const [tint, table] = [free('tint'), free('colors')];
  const place = game.components.filter(({ kind }) => kind === 'deck').findIndex(({ id }) => id === deck.id);
  const nth = (index: number) => palette[index % palette.length] as Color;
  const usual = seenOnPaper(deck.color) ?? nth(Math.max(0, place));
  const given = (values: Fields) => ({ tint, colors: values });
  if (!tinted) return given({ [tint]: usual });
  const { field, values, namesColors } = tinted;
  const isDirect = namesColors && values.every((value) => findColor(value, game.colors) === namedColor(value, game));
  if (isDirect && values.every((value) => namedColor(value, game)))
    return given({ [tint]: `{{default ${nameOf(field)} '${usual}'}}` });
  const colorOf = (value: string, index: number): Color =>
    field === 'seat' ? seatColor(value, game) : namesColors ? (namedColor(value, game) ?? usual) : nth(index);
  return given({
    [table]: Object.fromEntries(values.slice(0, MOST_COLORS).map((value, index) => [value, colorOf(value, index)])),
    [tint]: `{{default (lookup ${table} ${nameOf(field)}) '${usual}'}}`,
  });
}
