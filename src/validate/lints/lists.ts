import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import type { Component } from '../../model/project/component.ts';
import { originOfField } from '../../model/project/entry.ts';
import { isProse, PASSAGE } from '../../model/project/field-names.ts';
import type { Value } from '../../model/value.ts';
import { isTyped, type Survey } from './survey.ts';

/** YAML reads `text: [Action]` as a list, which prints without its brackets. */
export function lintLists(component: Component, survey: Survey, problems: Problems): void {
  for (const [field, having] of survey) {
    const listing = having.filter(({ fields }) => Array.isArray(fields[field]));
    if (listing.length === 0 || listing.length * 2 > having.length) continue;
    if (!PASSAGE.test(field) && !having.some(({ fields }) => isProse(fields[field]))) continue;
    for (const entry of listing.filter((each) => isTyped(each, field))) {
      const items = entry.fields[field] as Value[];
      if (items.some((item) => typeof item === 'object' || (items.length > 1 && isProse(item)))) continue;
      problems.add(
        'list-for-text',
        originOfField(entry, field),
        `${field} is a list here, and text in the other records, so its brackets will not print`,
        `To print them, write ${field}: ${JSON.stringify(`[${items.join(', ')}]`)}`,
        { component, entry },
      );
    }
  }
}
