import { Fault, type Problems, SharedFault } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import { FONT_SCOPES } from '../../model/project/assets.ts';
import type { FontPackages } from '../../model/project/document.ts';
import { type Family, facesOf, once } from './font-family.ts';
import { FontPackage } from './font-package.ts';
import { EAST_ASIAN, HAN_FORMS, type HanForms, SCRIPTS } from './scripts.ts';

/** What is known of the language that a game is written in. */
export interface Writing {
  lang?: string;
  /** Its words, to guess by. Asked for only when a character needs that. */
  sample(): string;
  /** Where `lang` would be typed. */
  origin: Origin;
}

/** A guess is sure where its telltales are this many times those of the next. */
const SURE = 3;

const packageOf = (font: string, scope: string = FONT_SCOPES[0]) => `${scope}/noto-sans-${font}`;

/** A character's own script comes before those that borrow it, as many do the danda of Devanagari. */
const scriptPatterns = once(() =>
  ['sc', 'scx'].flatMap((property) =>
    SCRIPTS.map(([script, font = script.toLowerCase().replaceAll('_', '-')]) => ({
      name: script.replaceAll('_', ' '),
      font,
      pattern: new RegExp(`^(?!\\p{scx=Latin})\\p{${property}=${script}}`, 'u'),
    })),
  ),
);

/** The Noto Sans packages that are installed, for characters that no other font has. Nothing is looked for till then. */
export class ScriptFonts {
  readonly #families = new Map<string, Family | undefined>();
  readonly #askedFor = new Set<string>();
  #forms?: HanForms & { isGuess: boolean };

  constructor(
    readonly packages: FontPackages,
    readonly writing: Writing,
    readonly problems: Problems,
  ) {}

  /** Whether text that was set with `earlier` would get the same fonts now. */
  agreesWith(earlier: ScriptFonts): boolean {
    return earlier.#forms === undefined || earlier.#forms.font === this.#hanForms().font;
  }

  *familiesFor(character: string): Generator<Family> {
    for (const [index, { font }] of this.#scriptsOf(character).entries()) {
      const family = this.#familyOf(font);
      if (family) yield family;
      // Another language's forms serve for the odd character that the right font lacks, and not in place of it.
      else if (index === 0 && HAN_FORMS.some((forms) => forms.font === font)) return;
    }
  }

  /** What to report of a character that no font has. */
  faultFor(character: string): Fault {
    const codes = [...character].map(
      (part) => `U+${(part.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0')}`,
    );
    const named = `${quote(character)} (${codes.join(' ')})`;
    const scripts = this.#scriptsOf(character);
    // A sign that several scripts share is put down to one whose letters have been met.
    const met = EAST_ASIAN.test(character) ? undefined : scripts.find(({ font }) => this.#askedFor.has(font));
    const script = met ?? scripts[0];
    if (!script || this.#familyOf(script.font)) {
      const hint = 'Add a TTF or OTF that has it under `fonts` in the game, or use an icon.';
      return new Fault('missing-glyph', `no font has the character ${named}`, hint);
    }
    this.#askedFor.add(script.font);
    const guess = script.isGuess ? ` If the text is not ${script.name}, set \`lang\` in the game.` : '';
    const hint = `${this.packages.howToInstall(packageOf(script.font))} Or name a TTF or OTF under \`fonts\` in the game.${guess}`;
    return new SharedFault(
      'missing-glyph',
      `no font has ${script.name} characters such as ${named}`,
      hint,
      script.font,
    );
  }

  #scriptsOf(character: string): { name: string; font: string; isGuess?: boolean }[] {
    if (!EAST_ASIAN.test(character)) return scriptPatterns().filter(({ pattern }) => pattern.test(character));
    return [this.#hanForms(), ...HAN_FORMS].map((forms) => ({ ...forms, name: forms.language }));
  }

  #familyOf(font: string): Family | undefined {
    if (this.#families.has(font)) return this.#families.get(font);
    const { packages, problems, writing } = this;
    const family = problems.attempt(writing.origin, () => {
      for (const name of FONT_SCOPES.map((scope) => packageOf(font, scope))) {
        const files = packages.find(name);
        if (files) return facesOf(new FontPackage(name, files), 0, writing.origin, problems);
      }
    });
    this.#families.set(font, family);
    return family;
  }

  #hanForms(): HanForms & { isGuess: boolean } {
    if (this.#forms) return this.#forms;
    const { lang } = this.writing;
    const script = lang && new Intl.Locale(lang).maximize().script;
    const stated = HAN_FORMS.find((forms) => forms.script === script);
    this.#forms = { ...(stated ?? this.#guess()), isGuess: !stated };
    return this.#forms;
  }

  /** By the text. Where that does not tell, by what is installed, with a warning if that leaves a choice. */
  #guess(): HanForms {
    const sample = this.writing.sample();
    const ranked = HAN_FORMS.map((forms) => ({ forms, count: sample.match(forms.telltales)?.length ?? 0 }));
    ranked.sort((a, b) => b.count - a.count);
    const most = ranked[0]?.count ?? 0;
    const likely = ranked.filter(({ count }) => count * SURE >= most).map(({ forms }) => forms);
    const installed = likely.filter(({ font }) => this.#familyOf(font));
    const guess = (installed[0] ?? likely[0]) as HanForms;
    if (installed.length > 1) {
      const message = `the text may be ${installed.map(({ language }) => language).join(' or ')}, and is drawn as ${guess.language}`;
      const hint = `Say which in the game: ${installed.map(({ lang }) => `\`lang: ${lang}\``).join(' or ')}.`;
      this.problems.add('guessed-language', this.writing.origin, message, hint);
    }
    return guess;
  }
}
