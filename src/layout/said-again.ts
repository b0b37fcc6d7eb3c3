import type { Saying, TextUse, Translation } from '../model/project/translation.ts';
import type { Scope } from '../syntax/scope.ts';

/** A text that a remembered face asked its edition for. It holds nothing of the run that drew it. */
export interface SaidText extends Pick<Saying, 'text' | 'said'>, Pick<TextUse, 'allow' | 'isOptional'> {
  place: string;
  /** Where it is one of the record's own. */
  field?: string;
}

const placeOf = ({ path, origin }: Partial<TextUse>) => JSON.stringify([path, origin?.source.file, origin?.path]);

/** Lets an edition's faces be remembered. Each that is recalled says its texts again, so their problems are found again. */
export class SaidAgain {
  /** The places that are no record's own, such as a template's box, as this run has found them. */
  readonly #shared = new Map<string, TextUse>();

  constructor(
    readonly translation: Translation,
    readonly all: readonly Saying[],
  ) {}

  /** What templates, titles and keywords have been given to say. Any face may print it. */
  surroundings(): string[] {
    return [...new Set(this.all.flatMap(({ said, use }) => (use().subject?.entry ? [] : said)))];
  }

  /** What has been said since there were `start` sayings, in drawing one face. */
  since(start: number, scope: Scope): SaidText[] {
    return this.all.slice(start).map(({ text, said, use: useOf }) => {
      const use = useOf();
      const [place, last] = [placeOf(use), use.path.at(-1)];
      const field = placeOf(scope.useOf?.(last) ?? {}) === place ? last : undefined;
      if (field === undefined) this.#shared.set(place, use);
      return { text, said, place, field, allow: use.allow, isOptional: use.isOptional };
    });
  }

  /** Whether each still reads as it did. A shared place must have been drawn once, which tells where it is now. */
  holds(texts: readonly SaidText[], scope: Scope): boolean {
    return texts.every(({ text, said, place, field, allow, isOptional }) => {
      const shared = field === undefined ? this.#shared.get(place) : undefined;
      if (field === undefined && !shared) return false;
      const use = () => {
        const own = scope.useOf?.(field);
        return {
          ...(shared ? { ...shared, subject: shared.subject && own?.subject } : own),
          allow,
          isOptional,
        } as TextUse;
      };
      return this.translation.say(text, use) === said;
    });
  }
}
