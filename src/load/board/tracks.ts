import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { keyWithin, within } from '../../model/diagnostics/origin.ts';
import type { Board, Space, Track } from '../../model/project/board.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { Game } from '../../model/project/project.ts';
import { isFields, listOrRange, type Value } from '../../model/value.ts';
import { readerOf } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';
import { entryOf } from '../records/multiply-rows.ts';
import { readFixture, setWorkedOutField } from './values.ts';

/** Keys that mean nothing to a shape of track. */
const UNUSED_KEYS = {
  straight: ['per-row'],
  snake: ['lanes'],
  edge: ['lanes', 'per-row', 'direction', 'at', 'rotate', 'text', 'icon'],
  pegs: ['direction'],
};

export function readTrack(entry: Entry, board: Board, loading: Loading): Track | undefined {
  const { game, problems } = loading;
  const { fields } = entry;
  const read = readerOf(board, problems, entry);
  const shape = (fields.shape ?? 'straight') as Track['shape'];
  for (const key of UNUSED_KEYS[shape].filter((unused) => fields[unused] !== undefined)) {
    const [message, hint] = [`a track of the shape ${shape} takes no ${key}`, 'Remove it, or change the `shape`.'];
    problems.add('unknown-key', keyWithin(entry.origin, key), message, hint, { component: board, entry });
  }
  const values = read('spaces', parseSpaces);
  if (!values) return undefined;
  const named = UNUSED_KEYS[shape].includes('lanes') ? undefined : read('lanes', (typed) => parseLanes(typed, game));
  const lanes = named ?? [''];
  setWorkedOutField(entry, 'spaces', values);
  setWorkedOutField(entry, 'lanes', lanes.length);
  setWorkedOutField(entry, 'shape', shape);

  return {
    ...readFixture(entry, 'space', board, loading),
    shape,
    lanes,
    spaces: markSpaces(values, entry, board, loading),
    group: Number(fields.group ?? 5),
    direction: (fields.direction ?? 'right') as Track['direction'],
  };
}

function parseSpaces(typed: Value): Value[] {
  const values = typeof typed === 'number' ? (typed > 0 ? listOrRange(`1-${typed}`) : []) : listOrRange(typed).flat();
  checkLimit(values.length, LIMITS.spaces, 'spaces on one track', 'Shorten it, and count laps.');
  if (values.length > 1) return values;
  const hint = 'Write how many, a range such as 0-20, or a list such as [Calm, Alert, Alarm].';
  throw new Fault('bad-value', `a track needs two spaces or more, not ${quote(typed)}`, hint);
}

function parseLanes(typed: Value, { seats }: Game): string[] {
  const names = typed === 'seats' ? seats : Array.isArray(typed) ? typed.map(String) : [];
  const count = typeof typed === 'number' ? typed : names.length;
  checkLimit(count, LIMITS.lanes, 'lanes on one track', 'Use several tracks.');
  if (count > 0) return Array.from({ length: count }, (_, lane) => names[lane] ?? '');
  const hint = 'Write how many, a list of names, or `seats` if the game has `players` or `seats`.';
  throw new Fault('bad-value', `${quote(typed)} gives no lanes`, hint);
}

function markSpaces(values: Value[], entry: Entry, component: Board, { problems }: Loading): Space[] {
  const spaces: Space[] = values.map((value) => ({ value: String(value) }));
  for (const [value, typed] of Object.entries(entry.fields.marks ?? {})) {
    const origin = within(entry.origin, 'marks', value);
    const mark = { ...entryOf({ fields: isFields(typed) ? typed : { label: typed }, origin }), id: value, name: value };
    const marked = spaces.filter((space) => space.value === value);
    for (const space of marked) space.mark = mark;
    if (marked.length > 0) continue;
    const hint = `Its spaces run from ${values[0]} to ${values.at(-1)}.`;
    problems.add('bad-value', keyWithin(origin), `the track has no space ${quote(value)}`, hint, { component, entry });
  }
  return spaces;
}
