import { type Fields, own } from '../../model/value.ts';
import { identifier } from '../../syntax/cel/shape.ts';
import { ownFieldsIn } from '../../syntax/values/tokens.ts';

/** The fields that the values in these read, directly or through one another. It goes by what was typed, so tells nothing hidden. */
export function fieldsReadBy(printing: readonly string[], typed: Fields): Set<string> {
  const key = (name: string) => identifier(name).toLowerCase();
  const readBy = (field: string) => {
    const names = ownFieldsIn(own(typed, field)).map(key);
    return names.length === 0
      ? []
      : Object.keys(typed).filter((other) => other !== field && names.includes(key(other)));
  };
  const read = new Set(printing.flatMap(readBy));
  for (const field of read) for (const next of readBy(field)) read.add(next);
  return read;
}
