import { groupBy } from '../../support/group-by.ts';
import { CODES, type Code } from './codes.ts';
import { type Origin, positionOf } from './origin.ts';

export interface Diagnostic {
  severity: 'error' | 'warning';
  code: Code;
  message: string;
  /** Relative to the project. */
  file: string;
  line: number;
  column: number;
  hint: string;
  /** The text of the line. */
  source?: string;
  /** The ids of what the problem is about. One with no `game` is the whole project's. */
  game?: string;
  component?: string;
  record?: string;
  /** Every game that has the problem, where it is more than just `game`: they may share a template or a base. */
  games?: string[];
  /** Every record of `game` that has the problem, as `COMPONENT/RECORD`. */
  records?: string[];
  /** The field of those records that it is about, which they may lack. */
  field?: string;
}

/** What a problem is about. Either one may silence a warning with `allow`. */
export interface Subject {
  component: { id: string; game: string; allow: readonly string[] };
  entry?: { id: string; allow: readonly string[]; origin: Origin; fieldOrigins?: Record<string, Origin> };
  /** Needed only where the problem is not reported at the field. */
  field?: string;
}

/** Thrown by a reader of one value. Its caller knows where the value was typed, and reports it. */
export class Fault extends Error {
  constructor(
    readonly code: Code,
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

/** One remedy mends it wherever it is met, so all that have one `cause` are reported as one. */
export class SharedFault extends Fault {
  constructor(
    code: Code,
    message: string,
    hint: string,
    override readonly cause: string,
  ) {
    super(code, message, hint);
  }
}

/** Runs `read`. If it throws a Fault, gives what `otherwise` makes of that. */
export function unlessFaulty<T, Fallback = undefined>(
  read: () => T,
  otherwise?: (fault: Fault) => Fallback,
): T | Fallback {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return otherwise?.(error) as Fallback;
  }
}

/** A mistake in a command or in the options of a call, rather than in the project's files. */
export class UsageError extends Error {}

/** Runs `read`, and turns a Fault that it throws into wrong usage of the option `--name`. */
export function readOption<T>(name: string, read: () => T): T {
  return unlessFaulty(read, ({ message, hint }) => {
    throw new UsageError(`--${name}: ${message}. ${hint}`);
  });
}

interface Problem {
  severity: Diagnostic['severity'];
  code: Code;
  at: Origin;
  message: string;
  hint: string;
  subject?: Subject;
  /** Everything that it has been found in, `subject` included. */
  subjects: Subject[];
  /** The games that it has been found in. With none, it is the whole project's. */
  games: Set<string>;
}

/** Collects every problem of a run, each one once. */
export class Problems {
  #found = new Map<string, Problem>();
  #allowedByGame = new Map<string, readonly string[]>();
  #gameOfFile = new Map<string, string>();
  #game?: string;

  /** The same collection, as one game sees it. What is added is that game's, and what only others have is out of sight. */
  forGame(game: string): Problems {
    const view = new Problems();
    view.#found = this.#found;
    view.#allowedByGame = this.#allowedByGame;
    view.#gameOfFile = this.#gameOfFile;
    view.#game = game;
    return view;
  }

  #isInSight({ games }: Problem): boolean {
    return this.#game === undefined || games.size === 0 || games.has(this.#game);
  }

  #inSight(): Problem[] {
    return [...this.#found.values()].filter((problem) => this.#isInSight(problem));
  }

  /** Silences `codes` in a game's components, and in `files`, which hold the rest of it. */
  allowInGame(game: string, files: readonly string[], codes: readonly string[]): void {
    this.#allowedByGame.set(game, codes);
    for (const file of files) this.#gameOfFile.set(file, game);
  }

  /** Adding a problem again, for another subject, adds to its records. Only a rule chooses its own `severity`. */
  add(code: Code, at: Origin, message: string, hint: string, subject?: Subject, severity = CODES[code].severity): void {
    if (this.isAllowed(code, subject, at)) return;
    const key = JSON.stringify([code, at.source.file, at.path, at.position, message]);
    let problem = this.#found.get(key);
    // A warning must not stand in for an error that reads the same.
    if (!problem || (problem.severity === 'warning' && severity === 'error')) {
      problem = { severity, code, at, message, hint, subject, subjects: [], games: new Set() };
      this.#found.set(key, problem);
    }
    if (problem.severity !== severity) return;
    if (subject) problem.subjects.push(subject);
    if (this.#game !== undefined) problem.games.add(this.#game);
  }

  isAllowed(code: Code, subject?: Subject, at?: Origin): boolean {
    const game = subject?.component.game ?? this.#gameOfFile.get(at?.source.file ?? '');
    const lists = [this.#allowedByGame.get(game ?? ''), subject?.component.allow, subject?.entry?.allow];
    return CODES[code].mayBeAllowed && lists.some((codes) => codes?.includes(code));
  }

  /** Runs `read`, and turns a Fault that it throws into a problem at `at`. */
  attempt<T>(at: Origin, read: () => T, subject?: Subject): T | undefined {
    return unlessFaulty(read, ({ code, message, hint }) => void this.add(code, at, message, hint, subject));
  }

  has(wanted: Code): boolean {
    return this.#inSight().some(({ code }) => code === wanted);
  }

  /** Whether an error has been found at `origin`, inside it, or in its translation. */
  isFaulty(origin: Origin): boolean {
    for (const problem of this.#found.values()) {
      const { severity, at } = problem;
      if (
        [at, at.translates].some((place) => place && isWithin(place, origin)) &&
        severity === 'error' &&
        this.#isInSight(problem)
      )
        return true;
    }
    return false;
  }

  /** The records that have an error, and their components. */
  faultySubjects(): Set<unknown> {
    const errors = this.#inSight().filter(({ severity }) => severity === 'error');
    return new Set(errors.flatMap(({ subjects }) => subjects.flatMap(({ component, entry }) => [component, entry])));
  }

  /** Everything found so far, in the order of files and lines. */
  list(): Diagnostic[] {
    // Every row of a spreadsheet shares the fault of a heading.
    const alike = groupBy(
      this.#inSight().map((problem) => ({ ...problem, said: toDiagnostic(problem) })),
      ({ said }) => JSON.stringify([said.severity, said.code, said.file, said.line, said.column, said.message]),
    );
    const diagnostics = [...alike.values()].map((group) => {
      const { said } = group.at(-1) as (typeof group)[number];
      const games = [...new Set(group.flatMap((problem) => [...problem.games]))];
      const game = said.game ?? games[0];
      return {
        ...said,
        game,
        ...(games.some((other) => other !== game) && { games }),
        field: group.map(fieldOf).find((field) => field !== undefined),
        records: recordsOf(
          group.flatMap(({ subjects }) => subjects),
          said.game,
        ),
      };
    });
    return diagnostics.sort(
      (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
    );
  }
}

/** Keeps what is wrong with a file until it is known whose problem that is. */
export class HeldProblems extends Problems {
  readonly #held: Parameters<Problems['add']>[] = [];

  override add(...problem: Parameters<Problems['add']>): void {
    this.#held.push(problem);
    super.add(...problem);
  }

  reportTo(problems: Problems): void {
    for (const problem of this.#held) problems.add(...problem);
  }
}

export const recordKey = (component: { id: string }, entry: { id: string }) => `${component.id}/${entry.id}`;

function isWithin(inner: Origin, { source, path }: Origin): boolean {
  return inner.source.file === source.file && path.every((key, depth) => String(key) === String(inner.path[depth]));
}

function fieldOf({ at: { translates, ...own }, subjects }: Problem): string | undefined {
  const at = translates ?? own;
  const { entry, field } = subjects.find((subject) => subject.entry) ?? {};
  if (!entry) return undefined;
  const key = isWithin(at, entry.origin) ? at.path[entry.origin.path.length] : undefined;
  if (typeof key === 'string') return key;
  return Object.entries(entry.fieldOrigins ?? {}).find(([, origin]) => isWithin(at, origin))?.[0] ?? field;
}

function recordsOf(subjects: readonly Subject[], game = subjects[0]?.component.game): string[] | undefined {
  const keys = subjects.flatMap(({ component, entry }) =>
    entry && component.game === game ? recordKey(component, entry) : [],
  );
  return keys.length > 0 ? [...new Set(keys)] : undefined;
}

function toDiagnostic({ severity, code, at, message, hint, subject }: Problem): Diagnostic {
  const { line, column, cell } = positionOf(at);
  return {
    severity,
    code,
    message: cell === undefined ? message : `${message} (${cell})`,
    file: at.source.file,
    line,
    column,
    hint: at.source.note ? `${at.source.note} ${hint}` : hint,
    source: at.source.lineText(line),
    game: subject?.component.game,
    component: subject?.component.id,
    record: subject?.entry?.id,
  };
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}

export function errorsIn(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}
