// Where a card's text may run on to.
import type { Box } from '../engine/box.ts';
import type { Engine } from '../engine/engine.ts';
import type { Template } from '../engine/template/compile.ts';
import type { TemplateScope } from '../engine/template/evaluator.ts';
import { fillTemplate } from '../engine/template/fill.ts';
import { FLOWS } from '../model/box-flows.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { LIMITS } from '../model/diagnostics/limits.ts';
import type { Face, Mark } from '../model/face/face.ts';
import type { Deck } from '../model/project/component.ts';
import type { RunOnRules } from './run-on.ts';

/** What a back may read and still tell nothing about the record. */
export const PUBLIC_NAMES = ['seat', 'seat?', '@game', '@deck', '@tables', '@total', '@key', '@first', '@last'];

export function partScope(scope: TemplateScope, part: number, parts: number): TemplateScope {
  return { ...scope, data: { ...scope.data, part, parts } };
}

const mostParts = ({ runsOnTo }: Deck) => (runsOnTo === 'cards' ? LIMITS.runOnFaces : 2);

/** A scope for each face that a template could be asked for. */
export function everyPartScope(scope: TemplateScope, deck: Deck): TemplateScope[] {
  const upTo = (length: number) => Array.from({ length }, (_, index) => index + 1);
  return upTo(mostParts(deck)).flatMap((parts) => upTo(parts).map((part) => partScope(scope, part, parts)));
}

const runsOn = (box: Box): boolean =>
  box.overflow === 'run-on' ? Boolean(box.text?.trim()) : FLOWS.some((flow) => box[flow]?.some(runsOn));

/** A template may keep its text for a later face, such as the back of a picture. */
export function firstPartWithText(template: Template, scope: TemplateScope, deck: Deck, engine: Engine): number {
  if (!template.reads.has('@part') && !template.reads.has('@parts')) return 1;
  for (let part = 1; part <= mostParts(deck); part++)
    if (runsOn(fillTemplate(template, partScope(scope, part, part), engine).box)) return part;
  return 1;
}

const printsRecord = (mark: Mark): boolean =>
  mark.kind === 'group'
    ? mark.marks.some(printsRecord)
    : mark.kind === 'text' && (mark.source.blame?.fields ?? []).some((name) => !PUBLIC_NAMES.includes(name));

/** Text takes the place of a back only where that loses no words. */
export function roomToRunOn(deck: Deck, hasReverse: boolean, back?: Face): Pick<RunOnRules, 'most' | 'tooLong'> {
  const hint = `Shorten the text, or add \`run-on: cards\` to ${deck.origin.source.file}, and it goes on to further cards.`;
  const taken = hasReverse ? 'its `reverse`' : back?.marks.some(printsRecord) && 'words of its own';
  return {
    most: deck.runsOnTo === 'cards' ? Infinity : taken ? 1 : 2,
    tooLong: (faces) =>
      new Fault(
        'text-overflow',
        taken
          ? `text cannot run on to the back, which shows ${taken}`
          : `text needs ${faces} faces even at its smallest, and has only the front and the back`,
        hint,
      ),
  };
}
