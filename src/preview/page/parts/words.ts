export function counted(count: number, noun: string, many = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : many}`;
}

/** The parts that there are, with dots between. */
export const dotted = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' · ');

/** The classes that apply. */
export const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(' ');
