import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import { type Game, ownComponents, type Project } from '../../model/project/project.ts';
import { lintDuplicates } from './duplicates.ts';
import { lintKeywords } from './keywords.ts';
import { lintLists } from './lists.ts';
import { fieldMentions } from './mentions.ts';
import { lintMisspelt } from './misspelt.ts';
import { surveyFields } from './survey.ts';
import { lintHidden, lintTemplateReads, lintUnused, type Usage } from './usage.ts';

/** The warnings that need no rule. `reads` has, for each component that was laid out, the names that its templates read. */
export function lintGame(
  game: Game,
  { templates }: Project,
  reads: ReadonlyMap<Component, ReadonlyMap<string, Origin>>,
  problems: Problems,
): void {
  const documents = [...templates.values()];
  const isMentioned = fieldMentions(game, documents);
  const isReadBy = (usage: Usage) => (field: string) =>
    usage.reads.has(field) || usage.reads.has(`${field}?`) || isMentioned(field);
  const usages = ownComponents(game).map(
    (component): Usage => ({
      component,
      survey: surveyFields(component),
      reads: reads.get(component) ?? new Map(),
      suspects: [],
    }),
  );
  const printed = usages.filter(({ component }) => component.kind !== 'board' && reads.has(component));
  for (const usage of usages) {
    const { component, survey } = usage;
    if (component.kind === 'deck') lintDuplicates(component, survey, problems);
    // With declared fields, these two faults are already errors.
    if (component.fieldTypes) continue;
    usage.suspects = lintMisspelt(component, survey, isReadBy(usage), problems);
    lintLists(component, survey, problems);
  }
  lintKeywords(game, problems);
  lintHidden(game, usages, problems);
  lintTemplateReads(printed, documents, problems);
  // What a faulty template was meant to print is not known.
  if (documents.some(({ origin }) => problems.isFaulty(origin))) return;
  for (const usage of printed) {
    if (templates.has(String(usage.component.data.template))) lintUnused(usage, isReadBy(usage), problems);
  }
}
