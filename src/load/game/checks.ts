import { Problems } from '../../model/diagnostics/diagnostic.ts';
import type { Key, Origin } from '../../model/diagnostics/origin.ts';
import type { Document } from '../../model/project/document.ts';
import type { Game } from '../../model/project/project.ts';
import { isFields } from '../../model/value.ts';
import { checkFences, type FencedYaml } from '../../syntax/markdown.ts';
import { checkSchema } from '../files/check-schema.ts';
import { readYaml } from '../yaml/read.ts';

const NOTE = 'The example beside this check may now be wrong.';

/** A rulebook's `check` blocks, each as a document that has only `rules`. */
export async function readChecks({ text, origin }: NonNullable<Game['rulebook']>, problems: Problems) {
  const checks: Document[] = [];
  for (const fence of checkFences(text, origin.source)) checks.push(...(await readCheck(fence, origin, problems)));
  return checks;
}

async function readCheck({ text, linesBefore }: FencedYaml, book: Origin, problems: Problems): Promise<Document[]> {
  const slips = new Problems();
  const file = await readYaml({ text: () => '\n'.repeat(linesBefore) + text }, book.source.file, slips);
  // Each block has a path of its own, so that its problems are told from another's. Its list is at `rules` under that.
  const path = ['check', linesBefore];
  const locate = (full: readonly Key[], part?: 'key') => {
    const inList = full.slice(path.length + 1);
    return (inList.length > 0 && file?.origin.source.locate(inList, part)) || { line: linesBefore, column: 1 };
  };
  const origin = { source: { ...book.source, locate, note: NOTE }, path };
  for (const { code, line, column, message, hint } of slips.list())
    problems.add(code, { ...origin, position: { line, column } }, message, hint);
  if (!file) return [];
  const rules = file.value;
  // They are held to the schema of a game's rules, and a game needs a title.
  if (Array.isArray(rules) && rules.length > 0)
    return [checkSchema('game', { title: 'check', rules }, origin, problems)];
  const isEmpty = typeof rules === 'object' && Object.keys(rules).length === 0;
  const hint = isEmpty || !isFields(rules) ? 'Write one such as `- assert: EXPR`.' : 'Start each rule with `- `.';
  problems.add('bad-rule', origin, `this check block holds no ${isEmpty ? '' : 'list of '}rules`, hint);
  return [];
}
