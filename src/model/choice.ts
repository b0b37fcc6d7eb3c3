import { Fault } from './diagnostics/diagnostic.ts';
import { quote, suggest } from './diagnostics/message.ts';

export function oneOf<T extends string>(choices: readonly T[]): (typed: unknown) => T {
  return (typed) => {
    const choice = choices.find((candidate) => candidate === String(typed).toLowerCase());
    if (choice) return choice;
    throw new Fault(
      'bad-value',
      `${quote(typed)} is not one of ${choices.join(', ')}`,
      suggest(String(typed), choices),
    );
  };
}
