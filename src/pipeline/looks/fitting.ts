import { Drafts } from '../../edit/drafts.ts';
import { createLayoutContext, type LayoutContext } from '../../layout/context.ts';
import { layoutComponent } from '../../layout/index.ts';
import { templateUnder } from '../../layout/templates.ts';
import { ProjectFiles } from '../../load/files/project-files.ts';
import { readFonts } from '../../load/game/game.ts';
import { loadTemplates } from '../../load/game/templates.ts';
import { Problems } from '../../model/diagnostics/diagnostic.ts';
import type { Item } from '../../model/face/item.ts';
import { type Collection, type Deck, titleOf } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { type Game, pileOf } from '../../model/project/project.ts';
import { RecordView } from '../../model/project/record-view.ts';
import { memoized } from '../../support/memoized.ts';
import type { Kit } from '../kit.ts';
import type { LookFile } from './catalogue.ts';
import { type Density, measureBack, measureFront } from './measure.ts';
import { Outfit } from './outfit.ts';
import { type DeckSurvey, surveyDeck } from './survey.ts';

/** A look, cut to a deck and tried on it. */
export interface Fitting {
  outfit: Outfit;
  front: string;
  /** Absent where the deck keeps the back that it has. */
  back?: string;
  /** All that must have that back. */
  sharers: Collection[];
  /** A few records that show what the deck has in it. */
  telling: Entry[];
}

/** Each is tried in turn, until the fullest cards fit. */
const DENSITIES: Density[] = [
  { share: 1, hasScenery: true },
  { share: 0.9, hasScenery: true },
  { share: 1 },
  { share: 0.9 },
  { share: 0.8 },
  { share: 0.7 },
  { share: 0.7, isTight: true },
];
const TIGHTEST: Density = { share: 0.5, isTight: true };

const FRONT = "Change anything.\nThe card's colour is named once, under `with`.";
const BACK = "Keep a card's own fields off this back, or players could tell the cards apart.";

/** The page tries each look on the same deck. */
const surveys = memoized((_: Kit) => new Map<Deck, DeckSurvey>());

/** The fullest records are tried, and then the `others`. */
export async function fitLook(kit: Kit, deck: Deck, look: LookFile, others: Entry[] = []): Promise<Fitting> {
  const { context } = kit;
  const { game, project } = context;
  const together = shuffledWith(deck, game);
  const keepsBack = together.some((one) => one.game !== game.id || hasTellingBack(one, kit.items));
  const sharers = keepsBack ? [] : together;
  const survey = surveys(kit).get(deck) ?? surveyDeck(deck, context, keepsBack ? await onlyOnBack(deck, context) : []);
  surveys(kit).set(deck, survey);

  // The kit's own files list each folder as it was when the game was read.
  const files = new ProjectFiles(project.files.root);
  const withFront = (density: Density) => {
    const outfit = new Outfit(look, game, files);
    const heading = `The front of ${titleOf(deck).replace(/\s+/g, ' ')}, begun from the look "${look.title}". ${FRONT}`;
    const side = measureFront(look, deck, survey, density, context);
    return { outfit, front: outfit.addTemplate(`${deck.id}-${look.name}`, look.front, side, heading) };
  };
  let density = TIGHTEST;
  for (const looser of DENSITIES) {
    const trial = { ...withFront(looser), back: 'none' };
    const fits = async (entries: Entry[]) => entries.length === 0 || (await tryOn(trial, deck, entries, kit)).fits;
    if (!(await fits(survey.hardest)) || !(await fits(others))) continue;
    density = looser;
    break;
  }
  const { outfit, front } = withFront(density);
  const [leader] = sharers;
  const side = leader && measureBack(look, sharers, `templates/${front}.yaml`, game);
  const back = side && outfit.addTemplate(`${leader.id}-${look.name}-back`, look.back, side, BACK);
  return { outfit, front, back, sharers, telling: survey.telling };
}

/** The deck, and all that is in its pile or is dealt together with it, in the game's order. */
function shuffledWith(deck: Deck, game: Game): Collection[] {
  const collections = game.components.filter((one) => one.kind !== 'board');
  const areMixed = (a: Collection, b: Collection) =>
    (pileOf(game, a) !== undefined && pileOf(game, a) === pileOf(game, b)) ||
    (b.kind === 'deck' && a.mixedDeals?.some((deal) => b.mixedDeals?.includes(deal)));
  const found = new Set<Collection>([deck]);
  for (const one of found) for (const other of collections) if (areMixed(one, other)) found.add(other);
  return collections.filter((one) => found.has(one));
}

/** A back that is meant to be blank, or that says something of its card, is part of the game. */
function hasTellingBack(component: Collection, items: readonly Item[]): boolean {
  const { back, kind } = component;
  if (typeof back !== 'object') return back === 'none' || back === 'same';
  return (
    kind === 'deck' &&
    items.some((item) => item.component === component && item.keepBack && !item.entry?.fields.reverse)
  );
}

/** An answer on the back must not come to the front. */
async function onlyOnBack(deck: Deck, context: LayoutContext): Promise<string[]> {
  const [front, back] = [await templateUnder('template', deck, context), await templateUnder('back', deck, context)];
  const namesIn = (reads?: Map<string, unknown>) => [...(reads?.keys() ?? [])].map((name) => name.replace(/\?$/, ''));
  return front ? namesIn(back?.reads).filter((name) => !namesIn(front.reads).includes(name)) : [];
}

/** Lays some of the deck out, in a project that has the outfit's files only in memory. */
export async function tryOn(
  { outfit, front, back }: Pick<Fitting, 'outfit' | 'front' | 'back'>,
  source: Deck,
  entries: Entry[],
  kit: Kit,
): Promise<{ items: Item[]; fits: boolean }> {
  const { settings } = kit;
  const drafts = new Drafts(kit.context.project.files.root);
  for (const [file, content] of outfit.files) drafts.create(file, content);
  const { files } = drafts;
  const deck: Deck = {
    ...source,
    entries,
    data: { ...source.data, template: front, ...(back && { back }) },
    template: front,
    back: back === undefined ? source.back : back === 'none' ? back : { template: back },
  };
  const added = readFonts({ data: { fonts: outfit.fonts }, origin: kit.game.origin });
  const game = { ...kit.game, fonts: new Map([...kit.game.fonts, ...added]) };
  const problems = new Problems();
  const templates = await loadTemplates([{ ...game, components: [deck] }], files, problems);
  const view = new RecordView(game, settings.hide);
  const context = await createLayoutContext({ files, games: [game], templates }, view, settings, problems);
  const items = await layoutComponent(deck, context);
  context.faults.flush();
  return { items, fits: !problems.list().some(({ code }) => /overflow|outside-cut/.test(code)) };
}
