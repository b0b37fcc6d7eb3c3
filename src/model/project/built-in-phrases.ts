import type { Translation } from './translation.ts';

const TRUE_SIZE = 'at **100%** or **Actual size**, never "fit to page"';

/**
 * Every word that kitpress itself puts on paper, on a site or on a virtual table. Those with stars are card text. A function only puts
 * its arguments into one sentence, so that the sentence can be translated.
 */
export const PHRASES = {
  supplies: 'You also need',
  draft: 'DRAFT: has errors',
  glue: 'glue',
  back: 'back',
  start: 'Start',
  finish: 'Finish',
  rulebook: { title: 'Rulebook', page: (page: number) => `page\u00a0${page}` },
  cover: {
    title: 'Cover',
    wholeKit: 'Print-and-play kit',
    forTable: (players: number) => `Kit for a table of ${players}`,
    onePlayer: '1 player',
    players: (range: string) => `${range} players`,
    version: (version: string) => `Version ${version}`,
    contents: 'Contents',
    pages: (ranges: string) => `p. ${ranges}`,
    continued: (heading: string) => `${heading}, continued`,
    secondPass: 'Second pass',
    withBacks: 'Sheets that have a back',
    stock: 'Labels or perforated card',
    onStock: 'Sheets of these; any others are plain paper',
    howToPrint: 'How to print',
    lowInk: 'This kit takes a lot of ink. A version made with **--ink low** would take far less.',
    credits: 'Credits and terms',
    bundledIcons: 'Icons: game-icons.net, CC BY 3.0, by Lorc, Delapouite and other contributors.',
    emoji: 'Emoji: Twemoji, CC BY 4.0, by Twitter and other contributors.',
    ruler: (length: number) => `**Check the scale before you cut.** This ruler must measure exactly ${length} mm.`,
  },
  printing: {
    onPaper: (paper: string) => `Print on ${paper} ${TRUE_SIZE}.`,
    atTrueSize: `Print ${TRUE_SIZE}.`,
    doubleSided: {
      long: 'Print the whole file **double-sided**, flipping on the **long edge**.',
      short: 'Print the whole file **double-sided**, flipping on the **short edge**.',
    },
    byHand: {
      fronts: 'Print this file of **fronts** single-sided.',
      turn: {
        long: 'Put just the sheets under **Second pass** back in the tray, turned over on the **long edge**.',
        short: 'Put just the sheets under **Second pass** back in the tray, turned over on the **short edge**.',
      },
      backs: {
        same: 'Print the file of **backs** on them. The **first** of those sheets must feed first.',
        reverse: 'Print the file of **backs** on them. The **last** of those sheets must feed first.',
      },
    },
    singleSided: 'Print **single-sided**.',
    fold: 'Where a sheet has a dashed line right across it, fold it there with the print outside, and glue it before you cut.',
    cutFromFront: 'Cut from the front, along the marks.',
    cut: 'Cut along the marks.',
    cutAndSleeve: 'Cut along the marks. If there are cards, sleeve each in front of a spare one.',
    cutUnmarked: 'Cut round each piece. No marks are printed.',
    sideAPage: 'Each page is one side of one piece: a front, then its back if it has one.',
    trim: 'Trim off the bleed.',
    trimOff: (bleed: string) => `Trim off the bleed of ${bleed}.`,
    apart: (titles: string) =>
      `These have front and back printed apart. Make up each side, then **glue them back to back**: ${titles}.`,
  },
  reprint: {
    since: (ref: string) => `Changes since ${ref}`,
    takeOut: 'Take out of the box',
    nothing: 'Nothing',
    all: 'all of them',
    board: 'board',
    namesakes: 'Those with the same names as the new ones',
  },
  tile: {
    glueUnder: (tile: string) => `Glue under tile ${tile}`,
    whole: (title: string) => `**${title}**\nCut on the outline.`,
    part: (title: string, tile: string) => `**${title}, tile ${tile}**\nCut on the outline. Keep the ticks in line.`,
    gluedPart: (title: string, tile: string, over: string) =>
      `**${title}, tile ${tile}**\nCut on the outline. Glue under tile ${over}, with the ticks in line.`,
  },
  calibration: {
    title: 'Printer calibration',
    front: (edge: string, length: number) =>
      `**Printer calibration: front**\n1. Print both pages on one sheet at **100%**, flipping on the **${edge} edge**.\n2. The ruler below must measure exactly ${length} mm. If not, turn off "fit to page".\n3. Turn the sheet over to measure the drift.`,
    back: "**Printer calibration: back**\n1. Hold the sheet up to a light, with this text upright and facing you.\n2. Read where the front's cross falls on the grid, in millimetres: X along the top, Y down the side.\n3. Build with that reading, as in **--back-offset=1.5mm,-1mm**.",
    byHand: {
      front: (sheet: number, length: number) =>
        `**Printer calibration: sheet ${sheet}**\n1. Print both fronts single-sided, at **100%**. The ruler below must measure exactly ${length} mm.\n2. Put the two sheets back in the tray as one stack, in their order. Note how you turn it, to do the same with a kit.\n3. Print the backs. If a grid prints on this side, start again, and put the stack in the other side up.`,
      order: (same: number, reverse: number) =>
        `**Order and turn**\nIf the other side says sheet ${same}, build with **--back-order same**.\nIf it says sheet ${reverse}, use **--back-order reverse**.`,
      flip: (upright: string, inverted: string) =>
        `Hold this side upright, and turn it like the page of a book.\nIf the other side is upright too, build with **--flip ${upright}**.\nIf it is upside down, use **--flip ${inverted}**.`,
    },
    offset: (offset: string) => `\n4. This sheet already has an offset of ${offset}. Add your reading to that.`,
  },
  cutting: {
    feedAgain: 'Feed this sheet again, for its back.',
    cutWith: (file: string) => `Cut with **${file}**.`,
    marks: (inset: string, length: string, thickness: string) =>
      `Registration marks: inset ${inset}, length ${length}, thickness ${thickness}.`,
  },
  site: {
    gallery: 'Gallery',
    download: 'Download the PDF',
    downloadBacks: 'Download the backs',
    search: 'Search',
    everything: 'Everything',
    any: (field: string) => `Any ${field}`,
    found: (some: string, all: string) => `${some} of ${all}`,
    nothingFound: 'Nothing matches.',
    back: 'Back',
    picture: 'Picture',
    previous: 'Previous',
    next: 'Next',
    close: 'Close',
  },
  tabletop: {
    recall: 'Recall',
    recallAndShuffle: 'Recall & shuffle',
    otherSupplies: 'Also needed',
    turnLeft: '↺ Turn last moved',
    turnRight: '↻ Turn last moved',
    unlockBoards: 'Unlock boards',
    lockBoards: 'Lock boards',
    setUp: 'Set up a new game',
    seat: (number: number) => `Player ${number}`,
    sit: (seat: string) => `${seat}: sit here`,
    takeSeats: (range: string) => `Seat ${range} players first. Start from the first seat, and skip none.`,
    dealt: 'dealt',
    aside: 'Not in this game',
    byHand: 'Set up by hand',
    all: 'all',
    atTable: (amount: number, players: number) => `${amount} (table of ${players})`,
    deal: (amount: string, source: string) => `Deal ${amount} from ${source}.`,
    dealTo: (amount: string, source: string, place: string) => `Deal ${amount} from ${source} to ${place}.`,
    dealToEach: (amount: string, source: string) => `Deal ${amount} from ${source} to each player.`,
  },
};

export type Phrases = typeof PHRASES;

/** A phrase's arguments, as a translator sees them. */
const SLOT = /%(\d)/g;

/** The phrases in another language. Each is looked up when it is read, so one that is not printed need not be translated. */
export function phrasesIn(translation: Pick<Translation, 'say'>): Phrases {
  const translated = (phrases: object, path: string[]): object => {
    const getters = Object.entries(phrases).map(([key, phrase]) => {
      // Advice is left out where it has no translation.
      const allow = phrase === PHRASES.cover.lowInk ? ['untranslated'] : undefined;
      const say = (text: string) => translation.say(text, () => ({ path: [...path, key], allow }));
      const filled = (...values: unknown[]) =>
        say(phrase('%1', '%2', '%3')).replace(SLOT, (_, slot) => String(values[slot - 1]));
      const inner = typeof phrase === 'object' ? translated(phrase, [...path, key]) : filled;
      return [key, { enumerable: true, get: () => (typeof phrase === 'string' ? say(phrase) : inner) }];
    });
    return Object.defineProperties({}, Object.fromEntries(getters));
  };
  return translated(PHRASES, ['kitpress']) as Phrases;
}
