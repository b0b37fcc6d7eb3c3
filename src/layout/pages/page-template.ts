import type { TextStyle } from '../../engine/box.ts';
import type { ContentGap } from '../../engine/boxes/content.ts';
import { drawFace } from '../../engine/draw-face.ts';
import { type Choice, type CompiledBox, compileTemplate, type Template } from '../../engine/template/compile.ts';
import type { TemplateScope } from '../../engine/template/evaluator.ts';
import { fillTemplate } from '../../engine/template/fill.ts';
import { fitsIn, type Size } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import { type Face, type Mark, pageFace } from '../../model/face/face.ts';
import { formatMm } from '../../model/length.ts';
import { printableArea } from '../../model/print.ts';
import type { LayoutContext } from '../context.ts';
import { recordScope } from '../scope.ts';

/** One page of a template: the place and style of its `content` box. */
export type PageFrame = ContentGap['content'] & {
  /** The page with `marks` in that box. It reports the template's faults. */
  filled(marks: Mark[]): Face;
};

/** The design of the cover's or the rulebook's pages. */
export interface PageTemplate {
  origin: Origin;
  readsTotal: boolean;
  /** `text` is what its root inherits. Throws a Fault unless there is one `content` box, of at least the size `least`. */
  frame(page: number, pages: number, text: Pick<TextStyle, 'fontSize' | 'lineHeight'>, least: Size): PageFrame;
}

const OF_A_RECORD = /^[^@]|^@(deck|index|total|copy|parts?)$/;

/** Undefined where the game names none, or it cannot be read, which has been reported. */
export async function pageTemplateOf(
  key: 'cover' | 'rulebook',
  context: LayoutContext,
): Promise<PageTemplate | undefined> {
  const { game, problems } = context;
  const { value: name, origin: namedAt = game.origin } = game.templates?.get(key) ?? {};
  const template = await compileTemplate(name, context, namedAt);
  if (!template) return undefined;
  for (const [read, at] of template.reads) {
    if (!OF_A_RECORD.test(read) || read.endsWith('?')) continue;
    const hint = 'It can read @game, @tables, @page and @pages, as in {{@game.title}}.';
    problems.add('absent-field', at, `a page has no ${quote(read)}, so it is blank here`, hint);
  }
  const choice = choiceIn(template.root);
  if (choice) {
    const hint = 'Name one. To vary the pages, give boxes an `if` that reads @page.';
    problems.add('bad-template', choice.formula.blame.origin, "a page's template cannot be chosen by a value", hint);
    return undefined;
  }
  return {
    origin: template.root.fixed.blame?.origin ?? namedAt,
    readsTotal: template.reads.has('@pages'),
    frame: (page, pages, text, least) => frameOf(template, page, pages, text, least, context),
  };
}

function choiceIn({ choice, base, children }: CompiledBox): Choice | undefined {
  return choice ?? [...children, ...(base ? [base] : [])].map(choiceIn).find(Boolean);
}

function scopeOf(page: number, pages: number, { game, view }: LayoutContext): TemplateScope {
  const data = { game: view.gameValues, tables: view.tables, page, pages };
  return recordScope({ fields: {}, data, palette: game.colors }, undefined, view);
}

function frameOf(
  template: Template,
  page: number,
  pages: number,
  text: Pick<TextStyle, 'fontSize' | 'lineHeight'>,
  least: Size,
  context: LayoutContext,
): PageFrame {
  const { width, height } = printableArea(context.settings);
  const { box, faults } = fillTemplate(template, scopeOf(page, pages, context), context);
  const root = { ...box, fontSize: box.fontSize ?? text.fontSize, lineHeight: box.lineHeight ?? text.lineHeight };
  const drawn = drawFace(root, { width, height }, { ...context, drawsPage: true });
  const [gap, other] = gapsIn(drawn.face.marks);
  const report = () => context.faults.add([...faults, ...drawn.faults]);
  if (!gap || other) {
    report();
    const hint = "Give just one box on each page `content: true`. kitpress's own words go there.";
    throw new Fault('bad-template', `page ${page} has ${gap ? 'more than one box' : 'no box'} for its content`, hint);
  }
  const { area } = gap.content;
  if (!fitsIn(least, area)) {
    const size = (one: Size) => `${formatMm(Math.max(0, one.width))} by ${formatMm(Math.max(0, one.height))}`;
    const hint = `It needs ${size(least)}. In a row or column, give it \`grow: 1\`.`;
    throw new Fault('bad-template', `the box for the content of page ${page} is only ${size(area)}`, hint);
  }
  const filled = (marks: Mark[]) => {
    report();
    const put = (mark: Mark): Mark =>
      mark === gap
        ? { kind: 'group', marks }
        : mark.kind === 'group' && !mark.role
          ? { ...mark, marks: mark.marks.map(put) }
          : mark;
    return { ...pageFace(drawn.face, drawn.face.marks.map(put)), ground: drawn.face.ground };
  };
  return { ...gap.content, filled };
}

function gapsIn(marks: readonly Mark[]): ContentGap[] {
  return marks.flatMap((mark) => {
    if (mark.kind !== 'group' || mark.role) return [];
    return 'content' in mark ? (mark as ContentGap) : gapsIn(mark.marks);
  });
}
