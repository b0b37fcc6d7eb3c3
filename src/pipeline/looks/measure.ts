import { posix } from 'node:path';
import type { LayoutContext } from '../../layout/context.ts';
import { MM } from '../../model/length.ts';
import { labelFor } from '../../model/names.ts';
import { BUNDLED_PREFIX, namesArt } from '../../model/project/assets.ts';
import { type Component, type Deck, titleOf } from '../../model/project/component.ts';
import type { Game } from '../../model/project/project.ts';
import { roundNumber } from '../../support/numbers.ts';
import type { LookFile } from './catalogue.ts';
import { labelledValue, labelOf, literal, orElse, printing, runTogether } from './phrases.ts';
import { type DeckField, type DeckSurvey, type FieldRole, lengthOf } from './survey.ts';
import type { Measurements } from './tailor.ts';
import { tintOf } from './tint.ts';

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
/** What a look's back may take up of one, inside its edge. */
const BACK_CONTENT = { width: 57, height: 72 };
const LONGEST_CENTERED = 200;

const millimetres = (length: number) => `${roundNumber(length, 1)}mm`;
const points = (size: number, least: number) => `${Math.max(least, Math.round(2 * size) / 2)}pt`;

function sizesOf({ size }: Component) {
  const [width, height] = [size.width / MM, size.height / MM];
  const scale = roundNumber(Math.min(1.5, Math.sqrt((width * height) / (POKER.width * POKER.height))), 1);
  // A print shop's cut may be 3mm out, but the smallest cards cannot spare that.
  const edge = scale < 0.6 ? 2.5 : Math.max(3.2, roundNumber(3.2 * scale, 1));
  return { width, height, scale, edge };
}

/** The size of the rules text in points, and the height in mm that it takes on most cards. */
function textOf(look: LookFile, deck: Deck, { usualText, fields }: DeckSurvey, share: number) {
  const { width, scale, edge } = sizesOf(deck);
  const typeScale = scale ** 0.6 * share;
  // Short texts are set larger, so that they fill their panel.
  const boost = share < 1 ? 1 : usualText < 70 * scale ? 1.2 : usualText < 130 * scale ? 1.1 : 1;
  const size = 8.5 * boost * (look['text-scale'] ?? 1) * typeScale;
  const em = (8.5 * boost * typeScale) / MM;
  const facts = fields.filter(({ role }) => role === 'facts').length;
  const lines = Math.ceil((usualText * em * 0.47) / (width - 2 * edge - 6 * scale)) + facts / 2;
  return { typeScale, size, room: lines * 1.2 * em + 5 * scale };
}

/** The share of a row that gives as few rows of numbers as will fit, all of about one length. */
function numberWidth(numbers: DeckField[], room: number, scale: number): string {
  const widest = Math.max(9 * scale, ...numbers.map((one) => 1.2 * labelOf(one).length + 1));
  const rows = Math.ceil(numbers.length / Math.max(1, Math.floor(room / widest)));
  return `${Math.floor(99.9 / Math.ceil(numbers.length / rows))}%`;
}

export function measureFront(
  look: LookFile,
  deck: Deck,
  survey: DeckSurvey,
  { share, hasScenery = false, isTight = false }: Density,
  { game, view }: LayoutContext,
): Side {
  const { width, height, scale, edge } = sizesOf(deck);
  const { typeScale, size, room } = textOf(look, deck, survey, share);
  const { faces } = survey;
  const fields = survey.fields.map(
    (one): DeckField => (isTight && one.role === 'numbers' ? { ...one, role: 'facts' } : one),
  );
  const inRole = (role: FieldRole) => fields.filter((one) => one.role === role);
  const longestIn = (role: FieldRole) =>
    inRole(role)[0]?.occurrences.reduce((most, one) => Math.max(most, lengthOf(one)), 0) ?? 0;
  const valueIn = (one: DeckField) => printing(one, deck, (key) => view.isLeftOut(deck, key));
  const labelled = (one: DeckField) => labelledValue(one, inRole('passages'), valueIn(one));

  const hasArt = inRole('picture').length + inRole('icons').length > 0;
  // Scenery says nothing, so it is not worth smaller words.
  const hasWindow = hasArt || (hasScenery && room < (look.scenery ?? 0.42) * height);
  const isWide = hasWindow && width > height * 1.15;
  const lengthScale = scale * (share < 0.85 ? share + 0.1 : 1);
  const leastArt = (isTight ? 7 : hasArt ? 20 * share ** 2 : 14) * Math.min(scale, height / POKER.height);
  const isLongTitle = longestIn('title') > 0.48 * Math.min(width, POKER.width) * share;
  const promptSize = longestIn('prompt') <= 8 ? 44 : longestIn('prompt') <= 50 || !hasWindow ? 17 : 13;
  const align = survey.usualText > LONGEST_CENTERED ? 'start' : survey.textAlign;
  // With no picture, the words are all that there is to fill the card.
  const fill = !hasWindow && share === 1 && room < 0.28 * height ? 1.25 : 1;
  const [title] = inRole('title');
  const deckTitle = deck.title === deck.id ? literal(titleOf(deck)) : '{{@deck.title}}';
  return {
    fields,
    faces,
    scale: lengthScale,
    typeScale,
    flags: {
      art: hasArt,
      window: hasWindow,
      wide: isWide,
      tight: isTight,
      centered: align === 'center',
      'many-numbers': inRole('numbers').length > 2,
      'long-title': isLongTitle,
      words: fields.some(({ role }) => ['prompt', 'passages', 'subtitles', 'flavors'].includes(role)),
    },
    words: {
      ...tintOf(look, deck, survey, game),
      title: title ? orElse(title, faces, valueIn(title), deckTitle) : deckTitle,
      kinds: runTogether(inRole('kinds'), faces, valueIn),
      facts: runTogether(inRole('facts'), faces, labelled),
      references: runTogether(inRole('references'), faces, (one) => `${labelOf(one)}: ${valueIn(one)}`),
      flow: isWide ? 'row' : 'column',
      align,
      numberFlow: inRole('numbers').length > 2 ? 'column' : 'row',
      numberWidth: numberWidth(inRole('numbers'), (width - 2 * edge - 6 * scale) * (isWide ? 0.6 : 1), scale),
      edge: millimetres(edge),
      inset: millimetres(edge + (isTight ? 0 : scale)),
      room: millimetres(Math.round(share * Math.min(0.34 * height, Math.max(0.15 * height, room)))),
      leastArt: millimetres(Math.round(leastArt)),
      textSize: points(size * fill, 5.5),
      promptSize: points(promptSize * typeScale, 5.5),
      leastSize: points((share < 0.85 ? 5 : 7) * typeScale, 5),
    },
    wordsFor: (field) => ({ value: valueIn(field), label: labelOf(field), labelled: labelled(field) }),
  };
}

/** `members` share the back, so it shows nothing that tells them or their records apart, but for the seat. */
export function measureBack(look: LookFile, members: Component[], file: string, game: Game): Side {
  const leader = members[0] as Component;
  const { width, height, edge } = sizesOf(leader);
  const scale = roundNumber(
    Math.min((width - 2 * edge) / BACK_CONTENT.width, (height - 2 * edge) / BACK_CONTENT.height),
    2,
  );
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
      inset: millimetres(edge + scale),
      titleSize: points(scale * (title.length > 12 ? 16 : title.length > 6 ? 21 : 25), 6),
      edge: millimetres(edge),
    },
    wordsFor: () => ({}),
  };
}
