import type { FilePlace, Hotspot, PageProblem } from '../protocol.ts';
import { byId, element, fill } from './dom.ts';
import { editorLink } from './editor.ts';
import { type FaceView, line } from './face.ts';
import { worstOf } from './problems.ts';
import { state } from './state.ts';

const KINDS: Record<string, string> = { box: 'Box', text: 'Text', record: 'Record' };

const isSamePlace = (a: FilePlace, b: FilePlace) => a.file === b.file && a.line === b.line && a.column === b.column;

/** The boxes that a problem arose in; failing that, those that come from just where it points. */
function spotsOf(problem: PageProblem, spots: readonly Hotspot[]): Hotspot[] {
  const faulty = spots.filter(({ faults }) => faults.includes(problem.code));
  const linked = spots.filter(({ links }) => links.some((link) => isSamePlace(link, problem)));
  const both = faulty.filter((spot) => linked.includes(spot));
  return [both, faulty].find(({ length }) => length > 0) ?? linked;
}

/** The outlines over the close look's pictures, and the links of the one that is pointed at. */
export class Hotspots {
  #outlines = new Map<Hotspot, SVGPathElement>();
  /** A click keeps a box's links on show, so that the pointer can cross other boxes to reach them. */
  #kept?: Hotspot;
  #sides?: readonly Hotspot[][];

  show(faces: readonly FaceView[], sides: readonly Hotspot[][], problems: readonly PageProblem[]): void {
    const all = sides.flat();
    if (sides !== this.#sides) this.#kept = undefined;
    this.#sides = sides;
    this.#outlines = new Map(all.map((spot) => [spot, this.#outline(spot)]));
    const faulty = problems.map((problem) => ({ problem, spots: spotsOf(problem, all) }));
    for (const [spot, outline] of this.#outlines) {
      const worst = worstOf(faulty.filter(({ spots }) => spots.includes(spot)).map(({ problem }) => problem));
      if (worst) outline.classList.add(worst.severity);
    }
    for (const [index, face] of faces.entries())
      face.overlay.replaceChildren(...(sides[index] ?? []).flatMap((spot) => this.#outlines.get(spot) ?? []));
    this.#point();
  }

  /** Outlines the boxes that a field fills, or with none, goes back to the box that is kept. */
  pointAtField(name?: string, keeps = false): void {
    const spots = [...this.#outlines.keys()].filter(({ links }) => links.some(({ field }) => field && field === name));
    if (keeps) this.#kept = spots[0];
    this.#point(...spots);
  }

  #outline(spot: Hotspot): SVGPathElement {
    const outline = line('spot', spot.outline) as SVGPathElement;
    outline.onpointerenter = () => this.#point(spot);
    outline.onpointerleave = () => this.#point();
    outline.onclick = () => {
      this.#kept = this.#kept === spot ? undefined : spot;
      this.#point(spot);
    };
    return outline;
  }

  #point(...spots: Hotspot[]): void {
    for (const [spot, { classList }] of this.#outlines) {
      classList.toggle('pointed', spots.includes(spot));
      classList.toggle('kept', spot === this.#kept);
    }
    const shown = spots[0] ?? this.#kept;
    const panel = byId('inspector-box');
    panel.hidden = this.#sides !== undefined && this.#sides.length > 0 && this.#outlines.size === 0;
    fill(panel, [shown?.links, state.editor], () =>
      shown
        ? shown.links.map((link) =>
            element('p', {}, element('b', {}, link.field ?? KINDS[link.kind]), editorLink(link, 'short')),
          )
        : ['Point at a part of the picture to see where it comes from. Click it to keep its links here.'],
    );
  }
}
