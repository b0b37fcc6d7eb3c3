import type { BoxFault } from '../../engine/box.ts';
import { type Box, DEFAULT_STYLE, edges, hasRoom } from '../../engine/box.ts';
import { createCanvas } from '../../engine/boxes/canvas.ts';
import { drawBox } from '../../engine/draw-face.ts';
import type { Engine } from '../../engine/engine.ts';
import { shrinkInSteps } from '../../engine/fit.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { inset, type Rect, rectOf, type Size, translation } from '../../geometry/shapes.ts';
import { lightness, mix, WHITE } from '../../model/color.ts';
import { within } from '../../model/diagnostics/origin.ts';
import type { Face, Mark } from '../../model/face/face.ts';
import { pageFace } from '../../model/face/face.ts';
import { MM } from '../../model/length.ts';
import { PHRASES } from '../../model/project/built-in-phrases.ts';
import type { Game } from '../../model/project/project.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { accentOf } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import { type CoverList, shareLists } from './cover-lists.ts';
import { creditsOwed } from './credits.ts';
import { printInstructions } from './instructions.ts';
import { onBanner, type PageColors, pageColorsOf } from './page-colors.ts';
import type { PageTemplate } from './page-template.ts';
import { playersOf } from './players.ts';
import { drawRuler, RULER_HEIGHT } from './ruler.ts';

export interface CoverContent {
  /** Says what this file is, where it is not the whole kit. */
  edition?: string;
  /** Their page numbers depend on how many pages the cover has. Their lengths do not. */
  listsAfter(coverPages: number): CoverList[];
  /** Low ink would save much. */
  isInkHeavy: boolean;
  hasFoldedSheets: boolean;
  /** The titles of what has its front and back printed as two pieces. */
  apart: string[];
}

/** The cover is designed for this much room, and scaled to the paper. Only the ruler is not. */
const DESIGN: Size = { width: 186 * MM, height: 240 * MM };
const BODY = { fontSize: 10.5, lineHeight: 1.3 };

/** The part of that height which the built-in banner and the ruler's caption leave for the lists. */
const LISTS_HEIGHT = 160 * MM;
/** The least room that a template must leave, as shares of the page. The instructions would be too small to read in less. */
const LEAST = { width: 0.55, height: 0.36 };

/** What a cover's boxes are made from. */
interface CoverContext extends LayoutContext {
  colors: PageColors;
}

/** The cover, and any further pages that its lists run on to. With a faulty template it has the built-in look, and so is whole. */
export function layoutCover(
  content: CoverContent,
  page: Size,
  context: LayoutContext,
  template?: PageTemplate,
): Face[] {
  const framed =
    template && context.problems.attempt(template.origin, () => coverPages(content, page, context, template));
  return framed ?? coverPages(content, page, context);
}

function coverPages(content: CoverContent, page: Size, context: LayoutContext, template?: PageTemplate): Face[] {
  const side = Math.min(7 * MM, page.width / 20);
  const plain = inset(rectOf(page), side);
  const largest = Math.min(plain.width / DESIGN.width, (plain.height - RULER_HEIGHT) / DESIGN.height);
  const least = { width: page.width * LEAST.width, height: page.height * LEAST.height };
  const frameAt = (index: number, total: number) => template?.frame(index + 1, total, BODY, least);
  const heights = [LISTS_HEIGHT, DESIGN.height].map((height, index) =>
    Math.min(1, (frameAt(index, index + 1)?.area.height ?? Infinity) / largest / height),
  );
  const share = (pages: number) => shareLists(content.listsAfter(pages), context.view, heights);
  const total = 1 + share(1).further.length;
  const { first, supplies, further } = share(total);
  const frames = Array.from({ length: total }, (_, index) => frameAt(index, total));
  const owed = creditsOwed(context).length;
  const pages = frames.map((frame, index) => {
    const area = frame?.area ?? plain;
    const room = { ...area, height: area.height - RULER_HEIGHT };
    const colored = { ...context, colors: pageColorsOf(context.game, frame) };
    const { color, fontFamily } = frame?.style ?? DEFAULT_STYLE;
    const length = Math.min(100, Math.floor((area.width - 3 * MM) / MM / 10) * 10);
    const top = frame
      ? { ...facts(content.edition, context), color: colored.colors.ink }
      : banner(content.edition, context);
    const boxes = further[index - 1]?.map((lists) => lists.map((list) => listed(list, colored)));
    const box = boxes
      ? { column: [sideBySide(boxes)] }
      : cover(content, { top, lists: first, supplies }, length, colored);
    const { mark, faults } = fitted(
      { ...BODY, color, fontFamily, gap: (frame ? 5 : 9) * MM, ...box },
      room,
      largest,
      context,
    );
    const ruler = boxes
      ? []
      : drawRuler({ x: room.x + MM, y: room.y + room.height }, length, createCanvas(context), color);
    return { frame, marks: [mark, ...ruler], faults };
  });
  // The cover's own text may be the first to use an icon or an emoji, which then needs a credit.
  if (creditsOwed(context).length > owed) return coverPages(content, page, context, template);
  return pages.map(({ frame, marks, faults }) => {
    context.faults.add(faults);
    return frame?.filled(marks) ?? pageFace(page, marks);
  });
}

/** Long rows are fitted by drawing everything smaller. */
function fitted(box: Box, room: Rect, largest: number, engine: Engine): { mark: Mark; faults: BoxFault[] } {
  const draw = (scale: number) => {
    const [canvas, marks] = [createCanvas(engine), [] as Mark[]];
    drawBox(box, { x: 0, y: 0, width: room.width / scale, height: room.height / scale }, canvas, marks);
    return {
      mark: { kind: 'group', marks, transform: translation(room.x, room.y, scale) } as Mark,
      faults: canvas.faults,
    };
  };
  return shrinkInSteps(
    Array.from({ length: 11 }, (_, step) => largest * 0.88 ** step),
    draw,
    hasRoom,
  );
}

function section(heading: string, boxes: Box[], { colors }: CoverContext): Box {
  const title: Box = { text: escapeMarkup(heading), fontFamily: TITLE_FONT, fontWeight: 'bold', fontSize: 13 };
  return {
    gap: 2 * MM,
    column: [{ ...title, color: colors.ink }, { height: 1, background: colors.accent }, ...boxes],
  };
}

const listed = ({ heading, rows }: CoverList, context: CoverContext) =>
  section(heading, [table(rows, context.colors)], context);

function sideBySide(columns: Box[][]): Box {
  return { grow: 1, gap: 10 * MM, row: columns.map((column) => ({ grow: 1, gap: 8 * MM, column })) };
}

function stated(key: keyof Game['blurbs'], style: Box, { blurbs }: Game): Box[] {
  const blurb = blurbs[key];
  return blurb ? [{ text: blurb.value, blame: { origin: blurb.origin }, ...style }] : [];
}

/** An edition whose catalogue lacks this advice goes without it. */
function inkAdvice({ game, view, colors }: CoverContext): Box[] {
  const text = view.phrases.cover.lowInk;
  const isForeign = text === PHRASES.cover.lowInk && !/^en\b/.test(game.lang ?? 'en');
  return isForeign ? [] : [{ text, fontSize: 9, color: colors.muted }];
}

function cover(
  { hasFoldedSheets, apart, isInkHeavy }: CoverContent,
  { top, lists, supplies }: { top: Box; lists: CoverList[]; supplies: CoverList[] },
  rulerLength: number,
  context: CoverContext,
): Box {
  const { game, colors } = context;
  const credits = [
    ...stated('credit', { fontWeight: 'bold' }, game),
    ...stated('license', { fontSize: 9 }, game),
    ...creditsOwed(context).map((text) => ({ text, fontSize: 9, color: colors.muted })),
  ];
  const left = lists.map((list) => listed(list, context));
  const right = [
    section(
      context.view.phrases.cover.howToPrint,
      [
        { text: printInstructions(context, hasFoldedSheets, apart), paragraphSpacing: 4 },
        ...(isInkHeavy ? inkAdvice(context) : []),
      ],
      context,
    ),
    ...supplies.map((list) => listed(list, context)),
    ...(credits.length > 0 ? [section(context.view.phrases.cover.credits, credits, context)] : []),
  ];
  return {
    column: [
      top,
      sideBySide([left, right]),
      {
        text: context.view.phrases.cover.ruler(rulerLength),
        fontSize: 9,
        padding: edges(0, 0, 2 * MM),
      },
    ],
  };
}

/** What this file is, for how many, and which version. */
function facts(edition: string | undefined, context: LayoutContext): Box {
  const { game, view } = context;
  const { blurbs } = game;
  const { cover } = view.phrases;
  const all = [edition ?? cover.wholeKit, playersOf(context), blurbs.version && cover.version(blurbs.version.value)];
  return {
    text: escapeMarkup(all.filter(Boolean).join('  ·  ')),
    fontWeight: 'bold',
    blame: { origin: within(game.origin, 'version') },
  };
}

function banner(edition: string | undefined, context: LayoutContext): Box {
  const { game } = context;
  const accent = accentOf(game);
  const color = onBanner(accent);
  const emblem = context.art.ofGame(game.icon);
  const words: Box[] = [
    { ...facts(edition, context), color: mix(color, accent, lightness(accent) > 0.4 && color === WHITE ? 0 : 0.22) },
    {
      text: escapeMarkup(game.title),
      fontFamily: TITLE_FONT,
      fontWeight: 'bold',
      fontSize: 42,
      minFontSize: 8,
      lineHeight: 1.05,
      maxLines: 2,
      blame: { origin: within(game.origin, 'title') },
    },
    ...stated('description', { fontSize: 12.5 }, game),
  ];
  return {
    background: accent,
    color,
    borderRadius: 4 * MM,
    minHeight: 70 * MM,
    padding: edges(11 * MM),
    gap: 8 * MM,
    alignItems: 'center',
    row: [
      { grow: 1, gap: 4 * MM, column: words },
      ...(emblem ? [{ icon: emblem, color, width: 44 * MM, height: 44 * MM }] : []),
    ],
  };
}

function table(rows: CoverList['rows'], { muted, rule }: PageColors): Box {
  const ruled: Box = { borderWidth: edges(0, 0, 0.4, 0), borderColor: rule, padding: edges(0, 0, 1.1 * MM) };
  return {
    gap: 1.1 * MM,
    columns: ['auto', { share: 1 }, 'auto'],
    alignItems: 'center',
    table: rows.map(([count, name, note]) => ({
      ...ruled,
      gap: 3 * MM,
      row: [
        { text: escapeMarkup(count), minWidth: 9 * MM, fontWeight: 'bold', textAlign: 'right' },
        { text: escapeMarkup(name) },
        { text: escapeMarkup(note), fontSize: 8.5, color: muted, textAlign: 'right' },
      ],
    })),
  };
}
