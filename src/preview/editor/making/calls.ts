// What the page asks for, as a call of the library. Each option is named here, so no request can choose a folder.
import { resolve } from 'node:path';
import { UsageError } from '../../../model/diagnostics/diagnostic.ts';
import { PRINT_OPTION_KEYS } from '../../../model/print.ts';
import { type Fields, own } from '../../../model/value.ts';
import { FORMATS } from '../../../pipeline/export.ts';
import { printOf } from '../../../pipeline/inspect/print-keys.ts';
import type { GameState } from '../../../pipeline/live/live-game.ts';
import type { Workspace } from '../../../pipeline/live/workspace.ts';
import { snapshot } from '../../../pipeline/snapshot.ts';
import { isInside } from '../../../support/paths.ts';
import type { JobRequest } from './protocol.ts';

export interface LibraryCall {
  call: 'build' | 'calibrate' | 'diff' | 'exportKits';
  options: object;
}

const PRINTER = ['paper', 'margin', 'flip', 'backOffset'];
const EVERY_EXPORT = ['sheet', 'header', 'hide', 'show'];

const pick = (from: Record<string, unknown>, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, from[name]]));

/** The keys of a `print`, under the names that the library gives them. */
const asOptions = (print: Fields = {}): Fields =>
  Object.fromEntries(
    PRINT_OPTION_KEYS.flatMap(({ key, name }) => (print[key] === undefined ? [] : [[name, print[key]]])),
  );

/** A press has its own bleed, whatever the game's is at home. */
function pressOptions({ bleed, press = {} }: JobRequest, root: string) {
  const { profile, inkLimit, pageOrder, punchboard } = press;
  if (profile !== undefined && !isInside(root, resolve(root, String(profile))))
    throw new UsageError('--profile: put the file in the project’s folder, and give its name there.');
  return { bleed, profile: profile && String(profile), inkLimit, pageOrder, punchboard };
}

export async function callFor(workspace: Workspace, state: GameState, request: JobRequest): Promise<LibraryCall> {
  const { product, lang, only, players, draft, since, dpi, bleed, baseUrl } = request;
  const { cornerRadius, registration } = request;
  const given: Record<string, unknown> = { ...asOptions(request.print), ...workspace.options };
  const project = { root: workspace.root, targets: [state.id], lang };
  if (since !== undefined && !(await snapshot({ root: state.root })).snapshots.some(({ ref }) => ref === since))
    throw new UsageError('There is no such snapshot any more.');
  if (product === 'pdf') return { call: 'build', options: { ...given, ...project, only, players, draft, since } };
  if (product === 'changes' && since !== undefined)
    return { call: 'diff', options: { ...given, ...project, ref: since, format: 'html' } };
  if (product === 'calibration') {
    const print = { ...asOptions(printOf(state.kit?.game.data)), ...given };
    const layout = print.layout === 'manual-duplex' ? print.layout : 'duplex';
    return { call: 'calibrate', options: { ...pick(print, PRINTER), root: workspace.root, layout } };
  }
  const format = own(FORMATS, product);
  if (!format) throw new UsageError('There is no such thing to make.');
  // Only what is printed on paper follows the print options.
  const taken = format.takes.includes('paper') ? { ...pick(given, format.takes), dpi } : { dpi, bleed, baseUrl };
  return {
    call: 'exportKits',
    options: {
      ...pick(given, EVERY_EXPORT),
      ...taken,
      ...(product === 'press' && pressOptions(request, workspace.root)),
      cornerRadius,
      registration,
      ...project,
      only,
      players,
      format: product,
    },
  };
}
