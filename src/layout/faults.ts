import type { BoxFault } from '../engine/box.ts';
import type { Code } from '../model/diagnostics/codes.ts';
import { CODES } from '../model/diagnostics/codes.ts';
import { Fault, type Problems, SharedFault, type Subject } from '../model/diagnostics/diagnostic.ts';
import { listSome, quote } from '../model/diagnostics/message.ts';
import { describeOrigin, type Origin, within } from '../model/diagnostics/origin.ts';
import { slug } from '../model/names.ts';
import type { Component } from '../model/project/component.ts';
import { entriesInPlay } from '../model/project/component.ts';
import { nounOf } from '../model/project/declared-fields.ts';
import type { Entry } from '../model/project/entry.ts';
import { originOfField } from '../model/project/entry.ts';
import type { Game } from '../model/project/project.ts';
import type { Sayings } from '../model/project/translation.ts';
import { own, printed } from '../model/value.ts';

/** The faults that a translation may be the cause of. */
const IN_WORDS: Code[] = ['text-overflow', 'box-overflow', 'outside-cut', 'missing-glyph'];

interface Logged {
  fault: Fault;
  at: Origin;
  cases: { fault: Fault; component?: Component; entry?: Entry; field?: string; words?: Origin }[];
}

/** Decides who is to blame for each fault, so that a template's is reported once and not once a card. */
export class FaultLog {
  readonly #logged = new Map<string, Logged>();
  /** Records that have an error from drawing, which a draft marks. */
  readonly spoilt = new Set<Entry>();

  constructor(
    readonly game: Game,
    readonly problems: Problems,
  ) {}

  /** `shown` is the record as this side of it has it. */
  add(faults: readonly BoxFault[], component?: Component, entry?: Entry, shown = entry): void {
    for (const boxFault of faults) {
      const { blame, needle } = boxFault;
      const fault = meantAsValue(boxFault, shown, component);
      if (blame?.allow?.includes(fault.code)) continue;
      const field = shown && fieldWith(boxFault, shown);
      const isRecords = !boxFault.isStructural && fault.code !== 'box-overflow';
      const sayings = this.game.translation?.sayings;
      const words = sayings && blamedTranslation(boxFault, sayings, shown, entry);
      // Whether a box that is pushed out is the fault of its record shows only once all have been drawn.
      const at =
        (fault.code === 'box-overflow' ? undefined : words) ??
        (shown && field && isRecords
          ? originOfField(shown, field)
          : (blame?.origin ?? entry?.origin ?? component?.origin ?? this.game.origin));
      const detail = fault.code === 'unknown-template' ? fault.message : needle;
      // Live text is the fault of the SVG, however many records name it.
      const cause = fault.code === 'svg-text' ? fault.message : fault instanceof SharedFault ? fault.cause : undefined;
      const place = cause === undefined ? [at.source.file, at.path, at.position, detail] : [cause];
      const key = JSON.stringify([fault.code, ...place]);
      const logged = this.#logged.get(key) ?? { fault, at, cases: [] };
      this.#logged.set(key, logged);
      if (logged.cases.length === 0 || logged.cases.at(-1)?.entry !== entry)
        logged.cases.push({ fault, component, entry, words, field });
      const isError = CODES[fault.code].severity === 'error';
      if (entry && isError && !this.problems.isAllowed(fault.code, component && { component, entry }))
        this.spoilt.add(entry);
    }
  }

  flush(): void {
    for (const { at, cases } of this.#logged.values()) {
      const [{ fault, component, words }] = cases as [Logged['cases'][number]];
      if (fault.code === 'box-overflow' && component && cases.length < entriesInPlay(component).length)
        for (const one of cases) this.#report([one], one.words ?? one.entry?.origin ?? at, at);
      else if (fault.code === 'box-overflow' && words && cases.every((one) => isSameLine(one.words, words)))
        this.#report(cases, words, at);
      else this.#report(cases, at);
    }
    this.#logged.clear();
  }

  #report(all: Logged['cases'], at: Origin, box?: Origin): void {
    const cases = all.filter(
      ({ fault, component, entry }) => !this.problems.isAllowed(fault.code, component && { component, entry }),
    );
    if (!cases[0]) return;
    const { fault, component } = cases[0];
    const names = [...new Set(cases.flatMap((one) => (one.entry ? quote(one.entry.name) : [])))];
    const message = names.length > 0 ? `${listSome(names, 3)}: ${fault.message}` : fault.message;
    const { translation } = this.game;
    const where =
      box && box !== at ? ` The box is in ${box.source.file}, line ${box.source.locate(box.path).line}.` : '';
    const edition = at.translates
      ? ` This translates ${describeOrigin(at.translates)}.`
      : translation && IN_WORDS.includes(fault.code)
        ? ` In this edition, the words are in ${translation.file}.`
        : '';
    const add = (subject?: Subject) =>
      this.problems.add(fault.code, at, message, fault.hint + where + edition, subject);
    // A fault that several records share is reported against the component, and not the first record.
    if (cases.length > 1) add(component && { component });
    for (const { component, entry, field } of cases) add(component && { component, entry, field });
  }
}

/** `{{gain}}`, `{gain}`, `{card.gain}` or `{Value: card.gain}` in a record's text is taken for an icon, where its field was meant. */
function meantAsValue({ fault, needle = '' }: BoxFault, entry?: Entry, component?: Component): Fault {
  if (fault.code !== 'unknown-icon' || !entry || !component) return fault;
  const meant = [needle, needle.replace(/^(value:? *)?(\w+\.)?/i, '')].map((one) => slug(one));
  const field = Object.keys(entry.fields).find((name) => meant.includes(slug(name)));
  const isHandlebars = JSON.stringify(entry.fields)
    .replaceAll(' ', '')
    .includes(`{{${needle.replaceAll(' ', '')}}}`);
  const remedy = `To print a field, type {value ${nounOf(component)}.${field ?? 'FIELD'}}.`;
  if (isHandlebars) return new Fault(fault.code, `{{${needle}}} is for templates, and is not run in a record`, remedy);
  return field === undefined ? fault : new Fault(fault.code, fault.message, `${remedy} ${fault.hint}`);
}

const isSameLine = (a: Origin | undefined, b: Origin) =>
  a?.source === b.source && a.position?.line === b.position?.line;

/** The entry of a catalogue whose words are at fault. */
function blamedTranslation(boxFault: BoxFault, sayings: Sayings, shown?: Entry, entry?: Entry): Origin | undefined {
  const { fault, blame, needle, isStructural } = boxFault;
  const isInWords = needle === undefined ? IN_WORDS.includes(fault.code) : fault.code !== 'low-contrast';
  if (isStructural || !isInWords) return undefined;
  // Any of a record's texts may have pushed a box out.
  const fields = fault.code === 'box-overflow' ? Object.keys(shown?.fields ?? {}) : (blame?.fields ?? []);
  const sources = [
    ...fields.flatMap((field) => (shown ? originOfField(shown, field) : [])),
    ...(blame?.origin ? [blame.origin, within(blame.origin, 'text')] : []),
  ];
  const isElsewhere = needle !== undefined && fault.code !== 'hidden-text';
  return sayings.entryFor(sources, needle, entry) ?? (isElsewhere ? sayings.entryThatAdds(needle, entry) : undefined);
}

/** The longest of a box's fields that has the text at fault. */
function fieldWith({ blame, needle }: BoxFault, entry: Entry): string | undefined {
  const texts = (blame?.fields ?? []).map((field) => ({
    field,
    text: printed(own(entry.fields, field)).toLowerCase(),
  }));
  // A picture in a `folder` may be named without its path or its ending.
  const found = needle?.toLowerCase();
  const paths = found === undefined ? [] : [found, found.replace(/\.\w+$/, '')];
  const suspects = texts.filter(
    ({ text }) =>
      text !== '' && (found === undefined || text.includes(found) || paths.some((path) => path.endsWith(`/${text}`))),
  );
  return suspects.sort((a, b) => b.text.length - a.text.length)[0]?.field;
}
