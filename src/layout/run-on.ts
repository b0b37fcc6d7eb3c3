// Shares a text that runs on between faces. Each face is tried as it will be drawn, since a template may differ by `@part`.
import { type BoxFault, isOverflow } from '../engine/box.ts';
import type { Drawn } from '../engine/draw-face.ts';
import { closeIn, wholeBetween } from '../engine/fit.ts';
import { type Passage, type Pauses, pausesIn, type RunOnOrder, wholeText } from '../engine/text/portion.ts';
import { SHRINK_STEP } from '../engine/text/wrap.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { LIMITS } from '../model/diagnostics/limits.ts';
import { quote } from '../model/diagnostics/message.ts';
import type { Mark } from '../model/face/face.ts';
import { markBounds } from '../model/face/mark-bounds.ts';
import type { Portion } from '../model/face/portion.ts';
import { sum } from '../support/numbers.ts';

export type TryFace = (part: number, parts: number, order: RunOnOrder) => Drawn;

export interface RunOnRules {
  /** How many faces there are to be had. */
  most: number;
  /** What to say of a text that needs more. */
  tooLong(faces: number): Fault;
  readsParts: boolean;
  /** The face on which the text begins. Those before it have no box for it. */
  firstPart: number;
  lang?: string;
}

/** A portion for each face; or why the text cannot be shared out. */
export type TextShares = { portions: Portion[]; faults?: undefined } | { portions?: undefined; faults: BoxFault[] };

type Tightness = Pick<Portion, 'shrink' | 'hasSpareReminders'>;

interface FaceTried {
  passages: Passage[];
  misfits: BoxFault[];
  marks: readonly Mark[];
}

/** How much of its height a picture with no stated size gives up to the text. */
const MOST_SQUEEZE = 0.5;
/** A face ends at such a pause only if it then holds this share of the text that it could. */
const LEAST_FILL = { paragraph: 0.6, sentence: 0.3 };
const FULL_SIZE: Tightness = { shrink: 0, hasSpareReminders: true };

export const lacksRoom = (found: BoxFault) => isOverflow(found) || found.fault.code === 'outside-cut';

const facesOf = ({ portions }: TextShares) => portions?.length ?? Infinity;

/** Undefined where the face has no box that runs on. */
export function shareText(tryFace: TryFace, rules: RunOnRules): TextShares | undefined {
  const sharer = new Sharer(tryFace, rules);
  const [passage] = sharer.attempt(rules.firstPart, rules.firstPart, { from: 0, to: 0, ...FULL_SIZE }).passages;
  if (!passage) return undefined;
  const full = sharer.share(FULL_SIZE, 'paragraph');
  const steps = Math.ceil(passage.mostShrink / SHRINK_STEP);
  const shrunk = (step: number): Tightness => ({ shrink: step * SHRINK_STEP, hasSpareReminders: false });
  // Most texts take two faces, and for those one try settles it.
  const isTwo = facesOf(full) === 2 && rules.most >= 2;
  if (isTwo && sharer.attempt(1, 1, { from: 0, ...shrunk(steps) }).misfits.length > 0) return full;

  // A sentence is broken to save a face only where there is no other face to be had.
  let pause: keyof Pauses = 'sentence';
  let tightest = sharer.share(shrunk(steps), pause);
  if (facesOf(tightest) > rules.most) tightest = sharer.share(shrunk(steps), (pause = 'word'));
  if (facesOf(full) <= Math.min(facesOf(tightest), rules.most)) return full;
  if (!tightest.portions) return tightest;
  const fewest = facesOf(tightest);
  if (fewest > rules.most) return { faults: [{ fault: rules.tooLong(fewest), blame: passage.blame }] };

  const inFewest = (setting: Tightness, at: keyof Pauses = pause) => {
    const sharing = sharer.share(setting, at);
    return facesOf(sharing) <= fewest ? { sharing, setting } : undefined;
  };
  const largest = inFewest(FULL_SIZE) ?? closeIn(steps, -1, wholeBetween, (step) => inFewest(shrunk(step)));
  return (inFewest(largest?.setting ?? shrunk(steps), 'paragraph') ?? largest)?.sharing ?? tightest;
}

class Sharer {
  constructor(
    readonly tryFace: TryFace,
    readonly rules: RunOnRules,
  ) {}

  attempt(part: number, parts: number, portion: Portion): FaceTried {
    const found = new Map<object, Passage>();
    const { face, faults } = this.tryFace(part, parts, { portion, found });
    return { passages: [...found.values()], misfits: faults.filter(lacksRoom), marks: face.marks };
  }

  /** `@parts` is known only afterwards, so where a template reads it the text is shared again until it agrees. */
  share(setting: Tightness, pause: keyof Pauses): TextShares {
    const tried = new Set<number>();
    for (let parts = 2; ; ) {
      const sharing = this.#shareAmong(parts, setting, pause);
      tried.add(parts);
      parts = facesOf(sharing);
      if (!this.rules.readsParts || tried.has(parts) || parts > LIMITS.runOnFaces) return sharing;
    }
  }

  #shareAmong(expected: number, setting: Tightness, pause: keyof Pauses): TextShares {
    const { firstPart } = this.rules;
    const portions = Array.from({ length: firstPart - 1 }, (): Portion => ({ from: 0, to: 0, ...setting }));
    let first: { text: string; pauses: Pauses } | undefined;
    for (let from = 0, part = firstPart; part <= LIMITS.runOnFaces; part++) {
      const rest = this.attempt(part, part, { from, ...setting });
      const [passage, second] = rest.passages;
      if (second) return refusal(second, 'two boxes on one face cannot both run on', 'Put both texts in one box.');
      if (passage) first ??= { text: wholeText(passage), pauses: pausesIn(passage, this.rules.lang) };
      if (!passage || wholeText(passage) !== first?.text)
        return refusal(
          passage,
          `face ${part} lacks the text that runs on from the first`,
          'Give every face one box with `overflow: run-on`, with the same `text` and `reminders`. Put {{@part}} in another box.',
        );
      const next = first.pauses.word.find((offset) => offset > from);
      const asLast = rest.misfits.length === 0 && { portions: [...portions, { from, ...setting }] };
      if (asLast && (pause === 'word' || !crowds(rest, this.attempt(part, part, { from, to: next, ...setting }))))
        return asLast;

      const upTo = (to?: number) => this.attempt(part, Math.max(expected, part + 1), { from, to, ...setting });
      const oneWord = upTo(next);
      const fits = (to: number) => {
        const tried = upTo(to);
        return (
          tried.passages.length === 1 && tried.misfits.length === 0 && (pause === 'word' || !crowds(tried, oneWord))
        );
      };
      const to = endOfFace(first.pauses, from, pause, fits);
      if (to === undefined) {
        const faults = noRoom(part, first.text.slice(from, next), oneWord);
        return asLast || { faults: faults.length > 0 ? faults : rest.misfits };
      }
      portions.push({ from, to, ...setting });
      from = to;
    }
    const message = `its text runs on past the limit of ${LIMITS.runOnFaces} faces`;
    return {
      faults: [{ fault: new Fault('over-limit', message, 'Enlarge its box, or split it into several cards.') }],
    };
  }
}

/** Whether the text has made room for itself by shrinking other text, or by crushing a picture. */
function crowds(tried: FaceTried, roomy: FaceTried): boolean {
  const [now, before] = [sizesBeside(tried), sizesBeside(roomy)];
  return (
    now.text < before.text || before.art.some((height, index) => (now.art[index] ?? 0) < height * (1 - MOST_SQUEEZE))
  );
}

function sizesBeside({ marks, passages: [passage] }: FaceTried): { text: number; art: number[] } {
  const texts = new Map<unknown, number>();
  const art: number[] = [];
  const visit = (mark: Mark): void => {
    if (mark.kind === 'text' && mark.source.blame !== passage?.blame) texts.set(mark.source, mark.size);
    if (mark.kind !== 'group') return;
    if (mark.role?.endsWith('art')) art.push(markBounds(mark)?.height ?? 0);
    else mark.marks.forEach(visit);
  };
  marks.forEach(visit);
  return { text: sum([...texts.values()]), art };
}

/** The best pause up to which the text fits. */
function endOfFace(
  pauses: Pauses,
  from: number,
  best: keyof Pauses,
  fits: (to: number) => boolean,
): number | undefined {
  const lastFitting = (offsets: number[], after: number, before: number) => {
    const open = offsets.filter((offset) => offset > after && offset < before);
    // The search counts back from the end, since it takes the larger number to fit.
    const at = (back: number) => open[open.length - back] as number;
    return closeIn(open.length + 1, 0, wholeBetween, (back) => (fits(at(back)) ? at(back) : undefined));
  };
  const sentence = lastFitting(pauses.sentence, from, Infinity);
  const tooFar = pauses.sentence.find((offset) => offset > (sentence ?? from)) ?? Infinity;
  const fills = (kind: keyof typeof LEAST_FILL, to: number, most: number) =>
    to - from >= LEAST_FILL[kind] * (most - from);
  if (sentence === undefined || best === 'word' || !fills('sentence', sentence, tooFar)) {
    const word = lastFitting(pauses.word, sentence ?? from, tooFar) ?? sentence;
    if (sentence === undefined || best === 'word' || !fills('sentence', sentence, word as number)) return word;
  }
  const paragraph = best === 'paragraph' && pauses.paragraph.findLast((offset) => offset <= sentence);
  return paragraph && fills('paragraph', paragraph, sentence) ? paragraph : sentence;
}

function refusal(passage: Passage | undefined, message: string, hint: string): TextShares {
  return { faults: [{ fault: new Fault('bad-template', message, hint), blame: passage?.blame, isStructural: true }] };
}

/** What is wrong with a face that holds just one word. The fault may be another box's. */
function noRoom(part: number, word: string, { passages, misfits }: FaceTried): BoxFault[] {
  return misfits.map((found) => {
    if (found.blame !== passages[0]?.blame) return found;
    const { code, message, hint } = found.fault;
    const cause = `text cannot run on, since face ${part} has no room even for ${quote(word.trim())}`;
    return { ...found, fault: new Fault(code, `${cause}: ${message}`, hint) };
  });
}
