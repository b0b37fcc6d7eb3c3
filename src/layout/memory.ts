import type { ArtStore } from '../engine/art/store.ts';
import type { Drawn } from '../engine/draw-face.ts';
import type { Lexicon } from '../engine/text/lexicon.ts';
import type { ScriptFonts } from '../engine/text/script-fonts.ts';
import type { Face } from '../model/face/face.ts';
import type { PaperSettings } from '../model/print.ts';
import type { Component } from '../model/project/component.ts';
import { copiesOf, showsIcons } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { typedName } from '../model/project/field-names.ts';
import type { Game, Project } from '../model/project/project.ts';
import type { RecordView } from '../model/project/record-view.ts';
import type { StoredFile } from '../model/stored-file.ts';
import type { Scope } from '../syntax/scope.ts';
import { SaidAgain, type SaidText } from './said-again.ts';

const READS_A_COUNT = /@[./[]*(index|total|deck)/;

interface Remembered {
  face: Face;
  fields: Scope['fields'];
  /** The art that it looked up. */
  art: string[];
  /** In an edition. */
  texts?: SaidText[];
}

interface Shelf {
  /** Everything but the record that its faces were drawn from. */
  surroundings: string;
  faces: Map<string, Remembered>;
  scripts: ScriptFonts;
}

interface Surroundings {
  game: Game;
  view: RecordView;
  project: Project;
  settings: PaperSettings;
  art: ArtStore;
  lexicon: Lexicon;
  fonts: { scripts: ScriptFonts };
}

/** `variant` is whatever else this drawing of the side depends on. */
export type Recall = (side: 'front' | 'back' | 'reverse', scope: Scope, draw: () => Drawn, variant?: string) => Drawn;

/**
 * The faces of a game's records from the last time that it was laid out, so that an edit redraws only what it touched.
 * It does not look inside fonts and pictures: start a new one when such a file changes.
 */
export class LayoutMemory {
  /** Art is read again once nothing holds its file, and a PDF would then store it twice: for the old faces, and the new. */
  readonly keptFiles = new Set<StoredFile>();
  readonly #shelves = new Map<string, Shelf>();
  #namesPrinted = 0;

  /** A face that prints another record's name may change when its own record has not. */
  noteName(): void {
    this.#namesPrinted++;
  }

  /** Starts a component again. What is not recalled or drawn this time is forgotten. */
  open(component: Component, context: Surroundings): Recall {
    const { translation } = context.game;
    const words = translation?.sayings && new SaidAgain(translation, translation.sayings.all);
    const typed = surroundingsOf(context) + JSON.stringify(words?.surroundings());
    // Unless something may print them, a record that comes, goes or moves leaves the others as they are.
    const isCounted = component.kind !== 'deck' || READS_A_COUNT.test(typed);
    const surroundings = typed + (isCounted ? context.game.components.map(copiesOf).join() : '');
    const last = this.#shelves.get(component.id);
    const { scripts } = context.fonts;
    const earlier = last?.surroundings === surroundings && scripts.agreesWith(last.scripts) ? last.faces : undefined;
    const faces = new Map<string, Remembered>();
    this.#shelves.set(component.id, { surroundings, faces, scripts });
    const { lookups } = context.art;
    const opened = new Set(lookups);
    // Like a name, a value of another record may change while the face's own record does not.
    const strays = () => this.#namesPrinted + (context.view.values?.strays ?? 0);

    return (side, scope, draw, variant) => {
      const { fields, data } = scope;
      const place = isCounted ? `${data.index}/${data.total}` : '';
      const key = `${side} ${place} ${data.copy} ${data.part}/${data.parts} ${fields.id ?? JSON.stringify(fields)}\n${variant}`;
      const known = earlier?.get(key);
      // Records that are alike, their ids hidden, still have a Face each, as in a first layout.
      earlier?.delete(key);
      // The first use of a picture is always drawn, since that is where its problems and credit are noted.
      const isSame = known && areAlike(known.fields, fields) && known.art.every((name) => opened.has(name));
      if (isSame && (!words || words.holds(known.texts ?? [], scope))) {
        // Each run's values keep the whole text of their file in memory.
        known.fields = fields;
        faces.set(key, known);
        return { face: known.face, faults: [] };
      }
      const [lookupsBefore, namesBefore, saidBefore] = [lookups.length, strays(), words?.all.length ?? 0];
      const drawn = draw();
      const art = lookups.slice(lookupsBefore);
      for (const name of art) opened.add(name);
      const texts = words?.since(saidBefore, scope);
      if (drawn.faults.length === 0 && strays() === namesBefore)
        faces.set(key, { face: drawn.face, fields, art, texts });
      return drawn;
    };
  }
}

/** Their order counts, since the built-in card prints them in it. */
function areAlike(a: Scope['fields'], b: Scope['fields']): boolean {
  const [names, others] = [Object.keys(a), Object.keys(b)];
  const isAlike = (name: string) => a[name] === b[name] || JSON.stringify(a[name]) === JSON.stringify(b[name]);
  return names.length === others.length && names.every((name, index) => name === others[index] && isAlike(name));
}

function targetsOf(entries: Entry[]): Entry[] {
  return [...new Set(entries.flatMap(({ references = {} }) => Object.values(references).flat()))];
}

/** A field's label keeps the capitals of its column's heading, which are not in the record. */
function headingsOf({ entries }: Component): string[] {
  const headings = new Set<string>();
  for (const { origin, fields } of entries)
    for (const field in fields) {
      const typed = typedName(origin.source, field);
      if (typed !== field) headings.add(`${origin.source.file} ${typed}`);
    }
  return [...headings];
}

function surroundingsOf({ game, view, project, settings, lexicon }: Surroundings): string {
  const components = game.components.map((component) => [
    component.id,
    component.size,
    headingsOf(component),
    showsIcons(component),
    { ...component.data, cards: undefined, pieces: undefined },
  ]);
  const templates = [...project.templates].map(([name, { data }]) => [name, data]);
  // A face's key includes the records that it refers to, but not those that they refer to, so these are compared here.
  const far = targetsOf(targetsOf(game.components.flatMap(({ entries }) => entries))).map(({ id, fields }) => [
    id,
    fields,
  ]);
  const spellings = [...game.keywords.values()].map(({ forms, text }) => [forms, text?.value]);
  return JSON.stringify([
    game.data,
    game.values && [
      game.tables,
      view.values?.supplies,
      Object.values(game.blurbs).map((blurb) => blurb?.value),
      game.title,
      game.components.map(({ title }) => title),
    ],
    spellings,
    lexicon.finder?.names,
    far,
    components,
    templates,
    { ...settings, ink: undefined },
  ]);
}
