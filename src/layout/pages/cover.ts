import type { BoxFault } from '../../engine/box.ts';
import { type Box, edges, hasRoom } from '../../engine/box.ts';
import { createCanvas } from '../../engine/boxes/canvas.ts';
import { drawBox } from '../../engine/draw-face.ts';
import type { Engine } from '../../engine/engine.ts';
import { shrinkInSteps } from '../../engine/fit.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { type Rect, type Size, translation } from '../../geometry/shapes.ts';
import { contrasting, mix, readableOnWhite } from '../../model/color.ts';
import { within } from '../../model/diagnostics/origin.ts';
import type { Face, Mark } from '../../model/face/face.ts';
import { pageFace } from '../../model/face/face.ts';
import { MM } from '../../model/length.ts';
import type { Game } from '../../model/project/project.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { accentOf, MUTED, RULE } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import { type CoverList, shareLists } from './cover-lists.ts';
import { creditsOwed } from './credits.ts';
import { printInstructions } from './instructions.ts';
import { drawRuler, RULER_HEIGHT } from './ruler.ts';

export interface CoverContent {
  /** Says what this file is, where it is not the whole kit. */
  edition?: string;
  lists: CoverList[];
  hasFoldedSheets: boolean;
  /** The titles of what has its front and back printed as two pieces. */
  apart: string[];
}

/** The cover is designed for this much room, and scaled to the paper. Only the ruler is not. */
const DESIGN: Size = { width: 186 * MM, height: 240 * MM };
const BODY: Box = { fontSize: 10.5, lineHeight: 1.3 };

/** The cover, and any further pages that its lists run on to. */
export function layoutCover(content: CoverContent, page: Size, context: LayoutContext): Face[] {
  const side = Math.min(7 * MM, page.width / 20);
  const room = { x: side, y: side, width: page.width - 2 * side, height: page.height - 2 * side - RULER_HEIGHT };
  const rulerLength = Math.min(100, Math.floor((page.width - 2 * side - 3 * MM) / MM / 10) * 10);
  const { first, supplies, further } = shareLists(content.lists, context.view);
  const front = cover({ ...content, lists: first }, supplies, rulerLength, context);
  const boxes = [
    front,
    ...further.map((columns) => ({
      ...BODY,
      column: [sideBySide(columns.map((lists) => lists.map((list) => listed(list, context))))],
    })),
  ];
  const owed = creditsOwed(context).length;
  const pages = boxes.map((box) => ({ box, ...fitted(box, room, context) }));
  // The cover's own text may be the first to use an icon or an emoji, which then needs a credit.
  if (creditsOwed(context).length > owed) return layoutCover(content, page, context);
  return pages.map(({ box, mark, faults }) => {
    const ruler =
      box === front ? drawRuler({ x: side + MM, y: side + room.height }, rulerLength, createCanvas(context)) : [];
    context.faults.add(faults);
    return pageFace(page, [mark, ...ruler]);
  });
}

/** Long rows are fitted by drawing everything smaller. */
function fitted(box: Box, room: Rect, engine: Engine): { mark: Mark; faults: BoxFault[] } {
  const largest = Math.min(room.width / DESIGN.width, room.height / DESIGN.height);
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

function section(heading: string, boxes: Box[], context: LayoutContext): Box {
  const accent = accentOf(context.game);
  const title: Box = { text: escapeMarkup(heading), fontFamily: TITLE_FONT, fontWeight: 'bold', fontSize: 13 };
  return {
    gap: 2 * MM,
    column: [{ ...title, color: readableOnWhite(accent) }, { height: 1, background: accent }, ...boxes],
  };
}

const listed = ({ heading, rows }: CoverList, context: LayoutContext) => section(heading, [table(rows)], context);

function sideBySide(columns: Box[][]): Box {
  return { grow: 1, gap: 10 * MM, row: columns.map((column) => ({ grow: 1, gap: 8 * MM, column })) };
}

function cover(
  { edition, lists, hasFoldedSheets, apart }: CoverContent,
  supplies: CoverList[],
  rulerLength: number,
  context: LayoutContext,
): Box {
  const { game } = context;
  const accent = accentOf(game);
  const stated = (key: keyof Game['blurbs'], style: Box): Box[] => {
    const blurb = game.blurbs[key];
    return blurb ? [{ text: blurb.value, blame: { origin: blurb.origin }, ...style }] : [];
  };
  const top = banner(edition, accent, stated('description', { fontSize: 12.5 }), context);
  const credits = [
    ...stated('credit', { fontWeight: 'bold' }),
    ...stated('license', { fontSize: 9 }),
    ...creditsOwed(context).map((text) => ({ text, fontSize: 9, color: MUTED })),
  ];
  const left = lists.map((list) => listed(list, context));
  const right = [
    section(
      context.view.phrases.cover.howToPrint,
      [{ text: printInstructions(context, hasFoldedSheets, apart), paragraphSpacing: 4 }],
      context,
    ),
    ...supplies.map((list) => listed(list, context)),
    ...(credits.length > 0 ? [section(context.view.phrases.cover.credits, credits, context)] : []),
  ];
  return {
    ...BODY,
    gap: 9 * MM,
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

function banner(edition: string | undefined, accent: string, description: Box[], context: LayoutContext): Box {
  const { game } = context;
  const { players, blurbs } = game;
  const color = contrasting(accent);
  const emblem = context.art.ofGame(game.icon);
  const table =
    players?.max === 1
      ? context.view.phrases.cover.onePlayer
      : players && context.view.phrases.cover.players([...new Set([players.min, players.max])].join('–'));
  const facts = [
    edition ?? context.view.phrases.cover.wholeKit,
    table,
    blurbs.version && context.view.phrases.cover.version(blurbs.version.value),
  ]
    .filter(Boolean)
    .join('  ·  ');
  const words: Box[] = [
    {
      text: escapeMarkup(facts),
      fontSize: 10.5,
      fontWeight: 'bold',
      color: mix(color, accent, 0.22),
      blame: { origin: within(game.origin, 'version') },
    },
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
    ...description,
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

function table(rows: CoverList['rows']): Box {
  return {
    gap: 1.1 * MM,
    column: rows.flatMap(([count, name, note]): Box[] => [
      {
        gap: 3 * MM,
        alignItems: 'center',
        row: [
          { text: escapeMarkup(count), minWidth: 9 * MM, fontWeight: 'bold', textAlign: 'right' },
          { text: escapeMarkup(name), grow: 1, minWidth: 25 * MM },
          { text: escapeMarkup(note), fontSize: 8.5, color: MUTED, textAlign: 'right' },
        ],
      },
      { height: 0.4, background: RULE },
    ]),
  };
}
