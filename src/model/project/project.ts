import type { Size } from '../../geometry/shapes.ts';
import type { Color, Palette } from '../color.ts';
import type { Origin } from '../diagnostics/origin.ts';
import type { PrintSettings } from '../print.ts';
import type { Fields } from '../value.ts';
import type { FontFiles, NamedIcon } from './assets.ts';
import type { Board } from './board.ts';
import type { Component, Deck } from './component.ts';
import type { Document, Files, Located } from './document.ts';
import type { Entry } from './entry.ts';
import type { Piece, Pieces } from './pieces.ts';
import type { TextValues } from './text-values.ts';
import type { Translation } from './translation.ts';
import type { GameVocabulary } from './vocabulary.ts';

export interface Project {
  files: Files;
  games: Game[];
  /** The templates that the games use, by name. One that could not be read is absent. */
  templates: Map<string, Document>;
}

/** What the options say of the spreadsheets that are targets. */
export interface TableChoice {
  sheet?: string;
  header?: number | string;
}

export interface Game extends Document, GameVocabulary {
  id: string;
  /** What its outputs are called: the id, or the name of the one deck that was asked for. */
  outputName: string;
  /** Set when one deck of a larger game was asked for. */
  focus?: string;
  /** Set for a lone deck, which must be read in the same way again. */
  tableChoice?: TableChoice;
  title: string;
  /** Set where `title` is a translation. */
  sourceTitle?: string;
  players?: { min: number; max: number };
  seats: string[];
  colors: Palette;
  tables: Fields;
  print: Partial<PrintSettings>;
  color?: Color;
  icon?: Located;
  /** The names of the templates for its `cover` and its `rulebook`, where it has either. */
  templates?: Map<string, Located>;
  /** What the cover says of it. */
  blurbs: Partial<Record<(typeof BLURBS)[number], Located>>;
  /** What players bring. */
  supplies: { name: string; amount: string; origin: Origin }[];
  icons: Map<string, NamedIcon>;
  fonts: Map<string, FontFiles>;
  /** Those that an edition has in their place. */
  fontsByLanguage: Map<string, Game['fonts']>;
  /** The game that it extends. */
  base?: Game;
  /** All that it can refer to: those of its base, then its own. */
  components: AnyComponent[];
  /** What references can point into: each component's records, and each table that lists named records. */
  directory: Map<string, Entry[]>;
  rulebook?: { text: string; origin: Origin };
  /** The rulebook's `check` blocks, each with its `rules`. */
  checks?: Document[];
  /** Set where another language was asked for. Only what prints reads it. */
  translation?: Translation;
  /** Set where `lang` is an edition's. */
  sourceLang?: string;
  /** Gives kitpress's own phrases, in a game that is not written in English. */
  phrasing?: Pick<Translation, 'say'>;
  /** Set where any of its texts may have a value in it. */
  values?(game: Game, hide: readonly string[]): TextValues;
}

export type AnyComponent = Deck | Pieces | Board;

export const BLURBS = ['description', 'credit', 'license', 'version'] as const;

export function pieceOf(component: Component): Piece | undefined {
  return component.kind === 'pieces' ? (component as Pieces).piece : undefined;
}

/** Whether it is a whole sheet, such as a sell sheet, which is not cut and is not in the box. */
export const isPage = (component: Component): boolean => pieceOf(component)?.kind === 'page';

/** A page with no size of its own has the paper's. */
export function sizeOnPaper(component: Component, paper: Size): Size {
  return isPage(component) && !component.hasOwnSize ? paper : component.size;
}

/** What is in the game's own box. */
export const boxedComponents = (game: Game): AnyComponent[] => ownComponents(game).filter((one) => !isPage(one));

/** Those that are the game's own, and not its base's. */
export function ownComponents({ components, id }: Game): AnyComponent[] {
  return components.filter(({ game }) => game === id);
}

/** An expansion is played with what its base needs, except where it gives an amount of its own. */
export const suppliesOf = ({ base, data }: Game): Fields => ({
  ...(base && suppliesOf(base)),
  ...(data.supplies as Fields),
});

/** Those that are printed: all its own, or the one deck that was asked for. */
export function componentsInFocus(game: Game): AnyComponent[] {
  return ownComponents(game).filter(({ id }) => (game.focus ?? id) === id);
}

/** The pile that a component is in. An expansion may name any component of its base as a pile, to join it. */
export function pileOf(game: Game, { pile, id, game: owner }: Component): string | undefined {
  return pile ?? (owner !== game.id && game.components.some((other) => other.pile === id) ? id : undefined);
}

/** The first component of its pile, which gives the pile's built-in back its look. */
export function pileLeader(game: Game, component: Component): Component {
  const { pile } = component;
  return game.components.find((other) => pile !== undefined && pileOf(game, other) === pile) ?? component;
}

/** Whether it was made up round one deck, and has no file in data/games. */
export function isLoneDeck({ origin }: Game): boolean {
  return !origin.source.file.startsWith('data/games/');
}

export function sidesTemplateOf(component: Component): string | undefined {
  const piece = pieceOf(component);
  return piece?.kind === 'box' ? piece.sides : undefined;
}
