import { posix } from 'node:path';
import type { Files } from '../../model/project/document.ts';
import type { Game } from '../../model/project/project.ts';
import type { Fields } from '../../model/value.ts';
import { type LookFile, lookAsset } from './catalogue.ts';
import { type Measurements, tailor, templateText } from './tailor.ts';

const PART = 'The front uses this for each of its numbers.';

/** The files that a look brings to one deck. Each takes a name that is free, or that holds just the same already. */
export class Outfit {
  readonly files = new Map<string, Buffer>();
  /** The families that the game lacks, as its file would have them. */
  readonly fonts: Fields = {};

  constructor(
    readonly look: LookFile,
    readonly game: Game,
    readonly project: Files,
  ) {}

  /** Gives the template's name. */
  addTemplate(stem: string, source: Fields, side: Omit<Measurements, 'part' | 'picture'>, heading: string): string {
    const folder = `templates/${this.game.id}`;
    const [root] = tailor(source, {
      ...side,
      part: (name) => this.addTemplate(`${stem}-${name}`, this.look.parts?.[name] as Fields, side, PART),
      picture: (file) => posix.relative(folder, this.#place(`art/looks/${file}`, lookAsset(`art/${file}`))),
    });
    const text = templateText(root as Fields, heading);
    for (const [, family = ''] of text.matchAll(/font-family: ([\w-]+)/g)) this.#addFamily(family);
    return this.#place(`${folder}/${stem}.yaml`, Buffer.from(text)).replace(/^templates\/|\.yaml$/g, '');
  }

  #addFamily(name: string): void {
    const family = this.look.fonts[name];
    if (family === undefined || this.game.fonts.has(name)) return;
    const copy = (file: string) => {
      const licence = file.replace(/-.*/, '-OFL.md');
      this.#place(`fonts/${licence}`, lookAsset(`fonts/${licence}`));
      return posix.relative('data/games', this.#place(`fonts/${file}`, lookAsset(`fonts/${file}`)));
    };
    this.fonts[name] =
      typeof family === 'string'
        ? copy(family)
        : Object.fromEntries(Object.entries(family).map(([style, file]) => [style, copy(file)]));
  }

  #place(wanted: string, content: Buffer): string {
    const { dir, name, ext } = posix.parse(wanted);
    // Some systems take Crew.yaml and crew.yaml for one file, and crew.yml is the same template.
    const isLike = (a: string, b: string) => a.toLowerCase().replace(/\.yml$/, '.yaml') === b.toLowerCase();
    for (let number = 1; ; number++) {
      const file = `${name}${number > 1 ? `-${number}` : ''}${ext}`;
      const path = `${dir}/${file}`;
      if (!this.project.list(dir).some((other) => isLike(other.name, file))) {
        this.files.set(path, content);
        return path;
      }
      if (this.project.exists(path) && this.project.bytes(path).equals(content)) return path;
    }
  }
}
