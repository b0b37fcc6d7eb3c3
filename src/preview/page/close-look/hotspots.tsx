// The outlines over the close look's pictures, and the links of the one that is pointed at.
import { signal } from '@preact/signals';
import type { FilePlace, Hotspot, PageProblem } from '../../protocol.ts';
import { FileLink } from '../parts/file-link.tsx';
import { classes } from '../parts/words.ts';
import { worstOf } from '../state/game.ts';

const KINDS: Record<string, string> = { box: 'Box', part: 'Part', text: 'Text', record: 'Record' };

/** The field whose boxes are outlined. */
const pointedField = signal<string | undefined>(undefined);
const pointed = signal<Hotspot | undefined>(undefined);
/** A click keeps a box's links on show, so that the pointer can cross other boxes to reach them. */
const kept = signal<Hotspot | undefined>(undefined);

const isSamePlace = (a: FilePlace, b: FilePlace) => a.file === b.file && a.line === b.line && a.column === b.column;

const spotsOfField = (spots: readonly Hotspot[], name?: string) =>
  spots.filter(({ links }) => links.some(({ field }) => field && field === name));

/** The boxes that a problem arose in; failing that, those that come from just where it points. */
function spotsOf(problem: PageProblem, spots: readonly Hotspot[]): Hotspot[] {
  const faulty = spots.filter(({ faults }) => faults.includes(problem.code));
  const linked = spots.filter(({ links }) => links.some((link) => isSamePlace(link, problem)));
  const both = faulty.filter((spot) => linked.includes(spot));
  return [both, faulty].find(({ length }) => length > 0) ?? linked;
}

interface OutlinesProps {
  spots: readonly Hotspot[];
  /** Those of both sides. */
  all: readonly Hotspot[];
  problems: readonly PageProblem[];
}

export function Outlines({ spots, all, problems }: OutlinesProps) {
  const faulty = problems.map((problem) => ({ problem, spots: spotsOf(problem, all) }));
  const ofField = spotsOfField(spots, pointedField.value);
  const choose = (spot: Hotspot) => {
    kept.value = kept.value === spot ? undefined : spot;
    const field = spot.links.find((link) => link.field)?.field ?? '';
    document
      .querySelector<HTMLElement>(`#inspector [data-field="${CSS.escape(field)}"] :is(.cm-content, input, select)`)
      ?.focus();
  };
  return spots.map((spot, index) => (
    // biome-ignore lint/a11y/noStaticElementInteractions: by keys, the same links are at each field
    <path
      key={index}
      d={spot.outline}
      class={classes(
        'spot',
        worstOf(faulty.filter((one) => one.spots.includes(spot)).map(({ problem }) => problem))?.severity,
        (spot === pointed.value || ofField.includes(spot)) && 'pointed',
        spot === kept.value && 'kept',
      )}
      onPointerEnter={() => (pointed.value = spot)}
      onPointerLeave={() => (pointed.value = undefined)}
      onClick={() => choose(spot)}
    />
  ));
}

export function SpotLinks({ all }: { all: readonly Hotspot[] }) {
  const shown = [pointed.value, kept.value].find((spot) => spot && all.includes(spot));
  return (
    <div id="inspector-box">
      {shown
        ? shown.links.map((link, index) => (
            <p key={index}>
              <b>{link.field ?? KINDS[link.kind]}</b>
              <FileLink place={link} isShort />
            </p>
          ))
        : 'Point at a part of the picture to see where it comes from. Click it to keep its links here.'}
    </div>
  );
}

/** Where a field was typed, and the boxes that print it. */
export function FieldLinks({ all, field }: { all: readonly Hotspot[]; field: string }) {
  const links = spotsOfField(all, field).flatMap((spot) =>
    spot.links.filter((link) => (link.field ?? field) === field),
  );
  return (
    <span class="field-links">
      {[...new Map(links.map((link) => [`${link.file}:${link.line}`, link]))].map(([key, link]) => (
        <FileLink key={key} place={link} isShort />
      ))}
    </span>
  );
}

/** For the row of a field: its boxes are outlined while the pointer or the keys are in it. */
export const pointingAt = (field: string) => ({
  'data-field': field,
  onPointerEnter: () => (pointedField.value = field),
  onPointerLeave: () =>
    (pointedField.value = document.activeElement?.closest<HTMLElement>('[data-field]')?.dataset.field),
  onFocusIn: () => (pointedField.value = field),
  onFocusOut: () => (pointedField.value = undefined),
});
