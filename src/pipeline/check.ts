import { type StandIns, standInsOf } from '../engine/template/stand-ins.ts';
import { type Diagnostic, hasErrors } from '../model/diagnostics/diagnostic.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { PrintOptions } from '../model/print.ts';
import { phrasesIn } from '../model/project/built-in-phrases.ts';
import type { Component } from '../model/project/component.ts';
import { copiesOf } from '../model/project/component.ts';
import { EACH_PLAYER } from '../model/project/deal.ts';
import type { Game } from '../model/project/project.ts';
import { ownComponents } from '../model/project/project.ts';
import type { Fields } from '../model/value.ts';
import { assembleSheets } from './assemble.ts';
import type { Kit, ProjectOptions } from './kit.ts';
import { checkOutputNames } from './output-names.ts';
import { prepareKits, reportUnusedTranslations } from './prepare.ts';

export interface CheckOptions extends ProjectOptions, Pick<PrintOptions, 'ink'> {
  /** Warnings fail too. */
  strict?: boolean;
}

export interface CheckResult extends StandIns {
  ok: boolean;
  diagnostics: Diagnostic[];
  /** How much there was to check. Copies count, and a step of `setup` is a rule. */
  checked: { games: number; rules: number; cards: number; pieces: number; boards: number };
}

/** Every check that a build makes, layout included. Writes nothing. */
export async function check(options: CheckOptions = {}): Promise<CheckResult> {
  const { kits, problems } = await prepareKits(options);
  checkOutputNames(kits, problems);
  for (const kit of kits) {
    await checkCover(kit);
    sayTheRest(kit);
    reportUnusedTranslations(kit, true);
  }
  const diagnostics = problems.list();
  const ok = options.strict ? diagnostics.length === 0 : !hasErrors(diagnostics);
  const standIns = standInsOf(kits.map(({ context }) => context));
  return { ok, diagnostics, checked: countChecked(kits.map(({ game }) => game)), ...standIns };
}

function countChecked(games: readonly Game[]): CheckResult['checked'] {
  const components = games.flatMap(ownComponents);
  const copies = (kind: Component['kind']) =>
    components.reduce((total, component) => total + (component.kind === kind ? copiesOf(component) : 0), 0);
  const documents = [...games, ...components, ...games.flatMap(({ checks = [] }) => checks)];
  const rules = documents.flatMap(({ data }) => [data.rules ?? [], data.setup ?? []].flat()).length;
  return { games: games.length, rules, cards: copies('deck'), pieces: copies('pieces'), boards: copies('board') };
}

/** The cover has text of its own to fit; how the rest falls on sheets cannot fail. */
export async function checkCover(kit: Kit): Promise<void> {
  await assembleSheets({ ...kit, items: [], rulebook: [], settings: { ...kit.settings, cover: true } });
}

/** Looks up all of kitpress's own phrases, so that the catalogue also has those that only other options would print. */
export function sayTheRest({ game, view }: Kit, { needsSite = false } = {}): void {
  const readAll = (phrases: object): unknown[] =>
    Object.values(phrases).map((one) => (typeof one === 'object' ? readAll(one) : typeof one === 'function' && one()));
  const { translation } = game;
  if (!translation) return;
  // An edition is whole without the words of a website, until one is exported.
  const { site } = phrasesIn({
    say: (text, use) => translation.say(text, () => ({ ...use(), isOptional: !needsSite })),
  });
  // The calibration sheet belongs to no game.
  readAll({ ...view.phrases, calibration: {}, site });
  // Virtual tables name the places that are dealt to.
  for (const [index, { to }] of ((game.data.setup ?? []) as Fields[]).entries())
    if (to !== undefined && to !== EACH_PLAYER)
      view.say(String(to), within(game.origin, 'setup', index, 'to'), game.id, 'setup');
}
