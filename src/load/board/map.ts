import { centeredOn, type Size } from '../../geometry/shapes.ts';
import { SHAPES, type ShapeName } from '../../model/box-properties.ts';
import { oneOf } from '../../model/choice.ts';
import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { describeOrigin, within } from '../../model/diagnostics/origin.ts';
import { MM } from '../../model/length.ts';
import { type Board, LABEL_SIDES, LINK_STYLES, type Link, type Place } from '../../model/project/board.ts';
import { findPrintedEntry } from '../../model/project/directory.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { parseSide, parseSize } from '../../model/size.ts';
import type { Value } from '../../model/value.ts';
import { readerOf } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';
import { buildEntries, wholeNumber } from '../records/entries.ts';
import { readBoardRows } from './rows.ts';
import { parseCost, parseFlag, parsePoint, setWorkedOutField } from './values.ts';

const PLACE_SIZE = { width: 22 * MM, height: 22 * MM };
const SPOT_SIZE = 9 * MM;

/** Reads the places and links. `size` is the board's, where it states one. */
export async function loadMap(board: Board, size: Size | undefined, loading: Loading): Promise<void> {
  const { places, links } = board.parts;
  places.entries = await buildEntries(await readBoardRows('places', board, loading), places, loading);
  board.places = placesOf(board, size, loading);
  const rows = await readBoardRows('links', board, loading);
  links.entries = await buildEntries(rows, links, loading);
  board.links = linksOf(board, size, loading);
  const degrees = new Map<Place, number>();
  for (const place of board.links.flatMap(({ from, to }) => [from, to]))
    degrees.set(place, (degrees.get(place) ?? 0) + 1);
  for (const place of board.places)
    if (place.entry.fields.degree === undefined) setWorkedOutField(place.entry, 'degree', degrees.get(place) ?? 0);
}

/** A place or link cannot have copies: rules would count them all, but only one is drawn. */
function isOnMap(entry: Entry, noun: string, component: Board, problems: Problems): boolean {
  const [message, subject] = [`a ${noun} cannot have copies`, { component, entry }];
  if (entry.count > 1) problems.add('bad-value', originOfField(entry, 'count'), message, 'List each one.', subject);
  return entry.count > 0;
}

function placesOf(board: Board, boardSize: Size | undefined, { problems }: Loading): Place[] {
  const usualSize = readerOf(board, problems)('place-size', parseSize) ?? PLACE_SIZE;
  return board.parts.places.entries.flatMap((entry) => {
    const read = readerOf(board, problems, entry);
    const subject = { component: board, entry };
    if (!isOnMap(entry, 'place', board, problems)) return [];
    if (entry.fields.at === undefined) {
      const hint = 'Add its centre, from the top left of the board, as in `at: [50mm, 120mm]`.';
      problems.add('missing-key', entry.origin, `${quote(entry.name)} has no at`, hint, subject);
    }
    const center = read('at', (typed) => parsePoint(typed, boardSize));
    if (!center) {
      board.incomplete = true;
      return [];
    }
    const shape = read('shape', oneOf(SHAPES)) ?? ((board.data['place-shape'] ?? 'circle') as ShapeName);
    const blocks = read('blocks', parseFlag) ?? false;
    setWorkedOutField(entry, 'blocks', blocks);
    const labelSide = board.placeTemplate === undefined ? read('label-side', oneOf(LABEL_SIDES)) : undefined;
    return { entry, center, rect: centeredOn(center, read('size', parseSize) ?? usualSize), shape, blocks, labelSide };
  });
}

function linksOf(board: Board, size: Size | undefined, loading: Loading): Link[] {
  const { problems } = loading;
  const readBoard = readerOf(board, problems);
  const parseSpots = (typed: Value) => wholeNumber(typed, 'spots', LIMITS.spots);
  const usualSpots = readBoard('spots', parseSpots) ?? 0;
  const spotSize = readBoard('spot-size', parseSide) ?? SPOT_SIZE;
  const placeOf = new Map(board.places.map((place) => [place.entry, place]));
  const seen = new Map<string, Entry>();
  return board.parts.links.entries.flatMap((entry) => {
    if (!isOnMap(entry, 'link', board, problems)) return [];
    const read = readerOf(board, problems, entry);
    const [from, to] = endsOf(entry, board, loading).map((end) => end && placeOf.get(end));
    if (!from || !to) {
      board.incomplete = true;
      return [];
    }
    const via = read('via', (typed) => {
      const points = Array.isArray(typed) && Array.isArray(typed[0]) ? typed : [typed];
      checkLimit(points.length, LIMITS.bends, 'points in via', 'Use fewer.');
      return points.map((point) => parsePoint(point, size));
    });
    const ends = [from.entry.id, to.entry.id];
    const key = JSON.stringify([ends.toSorted(), via]);
    const twin = seen.get(key);
    seen.set(key, twin ?? entry);
    if (from === to || twin) {
      const message = twin
        ? `${ends.join(' and ')} are already linked, at ${describeOrigin(twin.origin)}`
        : `this links ${ends[0]} to itself`;
      const hint = twin ? 'Remove one of the two, or lead one round with `via`.' : 'Name two different places.';
      problems.add('bad-link', entry.origin, message, hint, { component: board, entry });
      return [];
    }
    const spots = read('spots', parseSpots) ?? usualSpots;
    if (entry.fields.name === undefined) entry.name = `${from.entry.name} to ${to.entry.name}`;
    if (entry.fields.id === undefined && entry.fields.name === undefined) entry.id = ends.join('-');
    setWorkedOutField(entry, 'between', ends);
    setWorkedOutField(entry, 'spots', spots);
    const route = [from.center, ...(via ?? []), to.center];
    const isOneWay = read('one-way', parseFlag) ?? false;
    const style = read('style', oneOf(LINK_STYLES)) ?? 'solid';
    return { entry, from, to, route, spots, spotSize, cost: read('cost', parseCost) ?? 1, isOneWay, style };
  });
}

function endsOf(entry: Entry, board: Board, { problems }: Loading): (Entry | undefined)[] {
  const subject = { component: board, entry };
  const { between = [] } = entry.fields;
  const ends = Array.isArray(between) ? between : String(between).split(/ *[,;] */);
  const at = originOfField(entry, 'between');
  if (ends.length !== 2) {
    const hint = 'Write two places, as in [docks, market] or { between: [docks, market] }.';
    problems.add('bad-link', at, `a link joins two places, not ${ends.length}`, hint, subject);
    return [];
  }
  const { entries } = board.parts.places;
  // A list that could not be read has been reported, so names missing from it are not.
  if (entries.length === 0 && board.incomplete) return [];
  const directory = new Map([[board.id, entries]]);
  return ends.map((end, index) =>
    problems.attempt(within(at, index), () => findPrintedEntry({ directory }, board.id, String(end)), subject),
  );
}
