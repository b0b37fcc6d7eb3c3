import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { Color } from '../../model/color.ts';
import type { Fields } from '../../model/value.ts';
import { packageFile } from '../../support/package-file.ts';

export interface LookSummary {
  name: string;
  title: string;
  /** One line. */
  description: string;
}

/** A file of assets/looks, whose README says what the keys mean. */
export interface LookFile extends LookSummary {
  order: number;
  colors: Color[];
  /** As a game has them, with the bare names of files. */
  fonts: Record<string, string | Record<string, string>>;
  'text-scale'?: number;
  scenery?: number;
  glows?: boolean;
  front: Fields;
  back: Fields;
  parts?: Record<string, Fields>;
}

let looks: LookFile[] | undefined;

export const lookAsset = (path: string) => readFileSync(packageFile(`assets/looks/${path}`));

export function allLooks(): LookFile[] {
  looks ??= readdirSync(packageFile('assets/looks'))
    .filter((file) => file.endsWith('.yaml'))
    .map(
      (file): LookFile => ({
        ...parse(lookAsset(file).toString(), { merge: true }),
        name: file.slice(0, -'.yaml'.length),
      }),
    )
    .sort((a, b) => a.order - b.order);
  return looks;
}
