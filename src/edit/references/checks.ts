import { textSource } from '../../model/diagnostics/origin.ts';
import type { Value } from '../../model/value.ts';
import { checkFences } from '../../syntax/markdown.ts';
import type { ValueEdit } from '../action.ts';
import { spliced } from '../splice.ts';
import { changeYaml } from '../yaml/change.ts';
import { readAlone } from '../yaml/read-back.ts';
import { taskFor } from '../yaml/values.ts';

/** A rulebook with the rules of its `check` blocks changed as YAML, and all the rest by `inRest`. */
export function withChecksChanged(
  text: string,
  editsOf: (rules: Value[]) => ValueEdit[],
  inRest: (text: string) => string,
): string {
  const lines = text.split(/(?<=\n)/);
  const parts: string[] = [];
  let done = 0;
  for (const { text: yaml, linesBefore } of checkFences(text, textSource('', text))) {
    const rules = readAlone(yaml)?.value;
    // A block that cannot be read is followed as far as prose is.
    if (!Array.isArray(rules)) continue;
    const end = linesBefore + yaml.split('\n').length;
    const typed = lines.slice(linesBefore, end).join('');
    // The YAML has spaces where the file has the signs of a quote, so its offsets are the file's.
    const signs = /^[> ]*>/.exec(typed)?.[0] ?? '';
    const splices = changeYaml(`${yaml}\n`, editsOf(rules), { ...taskFor('', yaml), shared: new Set() }).map((one) => ({
      ...one,
      text: one.text.replaceAll(`\n${' '.repeat(signs.length)}`, `\n${signs}`),
    }));
    parts.push(inRest(lines.slice(done, linesBefore).join('')), spliced(typed, splices));
    done = end;
  }
  return parts.join('') + inRest(lines.slice(done).join(''));
}
