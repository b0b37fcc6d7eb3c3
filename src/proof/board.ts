import {
  contains,
  crosses,
  distance,
  entersEllipse,
  lineBounds,
  linesAlong,
  overlaps,
  spanInRect,
} from '../geometry/collide.ts';
import type { Rect } from '../geometry/shapes.ts';
import { boundsOf, polyline, rectOf } from '../geometry/shapes.ts';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import type { Origin } from '../model/diagnostics/origin.ts';
import { describeOrigin, within } from '../model/diagnostics/origin.ts';
import type { BoardPlan } from '../model/face/board-plan.ts';
import type { Link, Place } from '../model/project/board.ts';
import type { Component } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { originOfField } from '../model/project/entry.ts';
import { formatSize } from '../model/size.ts';

/** Something that takes up room on a board. */
interface Occupant {
  name: string;
  rect: Rect;
  at: Origin;
  entry?: Entry;
  place?: Place;
}

/** Finds what lies off a board, or on something else. */
export function proofBoard(board: Component, plan: BoardPlan, problems: Problems): void {
  const occupants = occupantsOf(board, plan);
  checkParts(occupants, board, plan, problems);
  checkCrossings(
    occupants.filter(({ entry }) => entry),
    plan.links,
    board,
    problems,
  );
}

function occupantsOf({ origin }: Component, { grid, key, places, tracks, slots }: BoardPlan): Occupant[] {
  const partOf = (noun: string, { entry, rect }: { entry: Entry; rect: Rect }): Occupant => ({
    name: entry.fields.name === undefined ? `a ${noun}` : quote(entry.name),
    rect,
    at: originOfField(entry, 'at'),
    entry,
  });
  return [
    ...(grid ? [{ name: 'the grid', rect: grid.rect, at: within(origin, 'map') }] : []),
    ...(key ? [{ name: 'the key', rect: key.rect, at: within(origin, 'key') }] : []),
    ...places.map((place) => ({ ...partOf('place', place), place })),
    ...tracks.filter(({ shape }) => shape !== 'edge').map((track) => partOf('track', track)),
    ...slots.map((slot) => partOf('slot', slot)),
  ];
}

function collide(a: Occupant, b: Occupant): boolean {
  if (!overlaps(a.rect, b.rect)) return false;
  const isRound = ({ place, rect }: Occupant) => place && place.shape !== 'rect' && rect.width === rect.height;
  if (!a.place || !b.place || !isRound(a) || !isRound(b)) return true;
  return distance(a.place.center, b.place.center) < (a.rect.width + b.rect.width) / 2 - 0.05;
}

function checkParts(parts: Occupant[], component: Component, plan: BoardPlan, problems: Problems): void {
  const whole = rectOf(plan.size);
  const offBoard = (name: string, at: Origin, entry?: Entry) => {
    const message = `${name} reaches past the edge of the board, which is ${formatSize(whole)}`;
    const hint = "Enlarge the board's `size`, or move this. `at` is its centre, from the board's top left.";
    problems.add('off-board', at, message, hint, { component, entry });
  };
  for (const [index, part] of parts.entries()) {
    const { name, rect, at, entry } = part;
    if (!contains(whole, rect)) offBoard(`${name} (${formatSize(rect)})`, at, entry);
    else if (!contains(plan.inside, rect)) {
      const message = `${name} lies on the track round the edge`;
      problems.add('overlapping-parts', at, message, 'Move it further in.', { component, entry });
    }
    for (const other of parts.slice(0, index).filter((earlier) => collide(part, earlier))) {
      const code = part.place && other.place ? 'overlapping-places' : 'overlapping-parts';
      if (problems.isAllowed(code, { component, entry: other.entry })) continue;
      const message = `${name} overlaps ${other.name} (${describeOrigin(other.at)})`;
      problems.add(code, at, message, 'Move one with `at`, or make it smaller.', { component, entry });
      break;
    }
  }
  for (const { entry, route } of plan.links) {
    if (route.length > 2 && !contains(whole, boundsOf(polyline(route.slice(1, -1)))))
      offBoard('this link', originOfField(entry, 'via'), entry);
  }
}

function checkCrossings(parts: Occupant[], links: Link[], component: Component, problems: Problems): void {
  const lines = links.flatMap((link) =>
    linesAlong(link.route).map((line) => ({ link, line, bounds: lineBounds(line) })),
  );

  const warn = ({ entry }: Link, what: string) =>
    problems.add(
      'crossing-links',
      entry.origin,
      `the link ${quote(entry.name)} ${what}`,
      'Move a place, or lead the link round with `via: [X, Y]`. For a bridge, add `allow: crossing-links`.',
      { component, entry },
    );
  const isBridge = ({ entry }: Link) => problems.isAllowed('crossing-links', { component, entry });
  for (const [index, { link, line, bounds }] of lines.entries()) {
    const crossed = lines.find(
      (other, at) =>
        at < index &&
        other.link !== link &&
        overlaps(bounds, other.bounds, -1) &&
        crosses(line, other.line) &&
        !isBridge(other.link),
    );
    if (crossed) warn(link, `crosses ${quote(crossed.link.entry.name)} (${describeOrigin(crossed.link.entry.origin)})`);
    const entered = parts.find(
      ({ place, rect }) =>
        overlaps(bounds, rect) &&
        place !== link.from &&
        place !== link.to &&
        (place && place.shape !== 'rect' ? entersEllipse(line, rect) : spanInRect(line, rect)),
    );
    if (entered) warn(link, `runs through ${entered.name}`);
  }
}
