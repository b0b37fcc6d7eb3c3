import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { plural } from '../../model/diagnostics/message.ts';

const ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** A language's rules, and the categories that whole numbers under 1,000 fall in, each with its first few numbers. */
export class PluralForms {
  readonly #rules: Intl.PluralRules;
  readonly #categories: string[];
  readonly #samples = new Map<string, number[]>();

  constructor(readonly lang: string) {
    // For a language that Intl lacks, it would otherwise take the machine's.
    this.#rules = new Intl.PluralRules([lang, 'en']);
    for (let number = 0; number < 1000; number++) {
      const category = this.#rules.select(number);
      this.#samples.set(category, [...(this.#samples.get(category) ?? []), number].slice(0, 3));
    }
    this.#categories = ORDER.filter((category) => this.#samples.has(category));
  }

  /** Throws a Fault unless there is a form for each category. */
  check(forms: readonly string[]): void {
    const categories = this.#categories;
    if (forms.length === categories.length) return;
    const language = new Intl.DisplayNames('en', { type: 'language' }).of(this.lang);
    const wanted = categories.map((category) => `${category} (${this.#samples.get(category)?.join(', ')})`);
    throw new Fault(
      'bad-value',
      `this plural has ${plural(forms.length, 'form')}, and ${language} has ${categories.length}`,
      categories.length > 1 ? `Give ${wanted.join(' | ')}, in that order.` : 'Give one form, with no | in it.',
    );
  }

  /** A category that only fractions or millions use takes the last form. */
  choose<T>(forms: readonly T[], number: number): T {
    return forms.at(this.#categories.indexOf(this.#rules.select(number))) as T;
  }
}
