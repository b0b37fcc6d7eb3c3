import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { keyWithin, type Origin, within } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { listOrRange, type Value } from '../../model/value.ts';
import type { Loading, Row } from '../loading.ts';

interface MatrixAxis {
  field: string;
  values: { value: Value; origin: Origin; minPlayers: number }[];
}

const NONE: readonly string[] = [];

export function entryOf({ fields, origin, fieldOrigins }: Row): Entry {
  return {
    id: '',
    name: '',
    count: 1,
    minPlayers: 1,
    fields,
    references: undefined,
    allow: NONE,
    namedBy: NONE,
    origin,
    fieldOrigins,
  };
}

/** The fields that `per-player` and `matrix` add. */
export function axisFields({ data }: Component): string[] {
  return [...Object.keys(data.matrix ?? {}), ...(data['per-player'] ? ['seat'] : [])];
}

/** Repeats the rows for each combination of `matrix`, and all of that for each seat. Throws a Fault past the limit. */
export function expandRows(rows: Row[], component: Component, loading: Loading): Entry[] {
  const matrix = Object.entries(component.data.matrix ?? {}).map(([field, listed]): MatrixAxis => {
    const origin = within(component.origin, 'matrix', field);
    return {
      field,
      values: listOrRange(listed).map((value, index) => ({ value, origin: within(origin, index), minPlayers: 1 })),
    };
  });
  const seats = component.data['per-player'] ? [seatAxis(component, loading)] : [];
  const axes = [...matrix, ...seats];
  const total = axes.reduce((product, { values }) => product * values.length, rows.length);
  checkLimit(
    total,
    LIMITS.records,
    `records in ${component.id}`,
    'Use fewer values in `matrix`, or split the component.',
  );
  for (const { field } of axes) {
    for (const row of rows.filter(({ fields }) => Object.hasOwn(fields, field))) {
      const by = field === 'seat' ? 'per-player' : 'matrix';
      loading.problems.add(
        'duplicate-key',
        keyWithin(row.origin, field),
        `${quote(field)} is set here and by ${by}`,
        `Remove it here, or move this record to a component without ${by}.`,
        { component },
      );
    }
  }
  let entries = rows.map(entryOf);
  for (const axis of matrix)
    entries = entries.flatMap((entry) => axis.values.map((value) => withValue(entry, axis.field, value)));
  for (const axis of seats)
    entries = axis.values.flatMap((value) => entries.map((entry) => withValue(entry, axis.field, value)));
  return entries;
}

function seatAxis(component: Component, { game }: Loading): MatrixAxis {
  if (game.seats.length === 0)
    throw new Fault(
      'missing-key',
      'per-player needs to know the players',
      `Add \`players: 2-4\` or \`seats: [Red, Blue]\` to the game.`,
    );
  const originOf = (index: number) =>
    game.data.seats ? within(game.origin, 'seats', index) : within(component.origin, 'per-player');
  return {
    field: 'seat',
    values: game.seats.map((value, index) => ({ value, origin: originOf(index), minPlayers: index + 1 })),
  };
}

function withValue(entry: Entry, field: string, { value, origin, minPlayers }: MatrixAxis['values'][number]): Entry {
  return {
    ...entry,
    minPlayers: Math.max(entry.minPlayers, minPlayers),
    fields: { ...entry.fields, [field]: value },
    fieldOrigins: { ...entry.fieldOrigins, [field]: origin },
  };
}
