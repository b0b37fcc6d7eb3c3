import type { Complain } from '../../engine/text/resolve.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Prose, Run } from '../../model/project/rulebook.ts';
import { parseMarkup } from '../../syntax/markup.ts';
import { holdsValues } from '../../syntax/values/tokens.ts';
import type { LayoutContext } from '../context.ts';

/** The lines of prose, with their counts and values filled in. `refer` words a link to a heading. */
export function filledLines(
  prose: Prose,
  context: LayoutContext,
  refer: (run: Run) => Run,
  complain: Complain,
): Prose['lines'] {
  const lookUp = (token: string) => {
    const origin = prose.locate();
    const isTranslated = context.translation?.sayings?.entryFor([origin]) !== undefined;
    return context.view.values?.lookUp(token, { path: ['rulebook'], origin }, isTranslated);
  };
  const fill = (run: Run): Run | Run[] => {
    try {
      if (run.isPageOf) return refer(run);
      const value = run.token && holdsValues(`{${run.text}}`) ? lookUp(run.text) : undefined;
      if (value === undefined) return run.inner ? { ...run, inner: run.inner.flatMap(fill) } : run;
      return parseMarkup(value.replaceAll('\n', ' '))
        .flatMap(({ spans }) => spans)
        .map((span) => ({ ...span, bold: span.bold || run.bold, italic: span.italic !== run.italic }));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      complain(error, run.text);
      return { ...run, token: false };
    }
  };
  return prose.lines.map((line) => ({ ...line, spans: line.spans.flatMap(fill) }));
}
