import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { CheckResult } from '../../index.ts';
import { listSome, plural, quote } from '../../model/diagnostics/message.ts';

/** What a format of `check` is given. */
export interface Report extends CheckResult {
  /** The project's folder. */
  root: string;
  strict: boolean;
}

/** CI services name a file from the top of the repository, which the project may lie below. */
export function repositoryPath({ root }: Report, file: string): string {
  const route = relative(process.env.GITHUB_WORKSPACE || '.', resolve(root, file)).split(sep);
  return route[0] === '..' || isAbsolute(route.join(sep)) ? file : route.join('/');
}

export function describeChecked({ checked }: CheckResult): string {
  const { games, rules, cards, pieces, boards } = checked;
  const others = [pieces > 0 && plural(pieces, 'piece'), boards > 0 && plural(boards, 'board')].filter(Boolean);
  const parts = [plural(rules, 'rule'), plural(cards, 'card'), ...others];
  return `Checked ${parts.slice(0, -1).join(', ')} and ${parts.at(-1)} in ${plural(games, 'game')}`;
}

/** A line that names the records drawn with an `image-fallback`, or nothing if there are none. */
export function describeStandIns({ standInNames: names = [] }: { standInNames?: string[] }): string {
  if (names.length === 0) return '';
  return `${plural(names.length, 'record uses', 'records use')} a stand-in picture: ${listSome(names.map(quote), 5)}.\n`;
}

export const SIGNS = { added: ['+', 'green'], removed: ['-', 'red'], changed: ['~', 'yellow'] } as const;

export const shownValue = (value: unknown) => JSON.stringify(value) ?? '(none)';
