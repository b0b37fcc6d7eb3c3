import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { FONT_PACKAGE, FONT_SCOPES } from '../../model/project/assets.ts';
import type { Files, FontPackages } from '../../model/project/document.ts';
import { isInside } from '../../support/paths.ts';

/** Package managers write one of these once everything is in place. */
const RECEIPTS = ['.package-lock.json', '.modules.yaml', '.yarn-integrity', '.yarn-state.yml'];

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

/**
 * The one thing that is read from outside a project. It is always read from today's disk, since no commit or snapshot
 * keeps what is installed.
 */
export class InstalledFonts implements FontPackages {
  constructor(
    readonly root: string,
    readonly consulted: Set<string>,
    /** Reads a folder, and nothing outside it. */
    readonly confinedTo: (folder: string) => Files,
  ) {}

  find(name: string): Files | undefined {
    if (!FONT_PACKAGE.test(name)) return undefined;
    const folder = this.#placesOf(name).find(isFolder);
    if (folder === undefined) return undefined;
    const real = realpathSync(folder);
    // pnpm links to such a folder. A link to any other would let a project have it read.
    if (isInside(this.root, real) || real.endsWith(sep + join('node_modules', name))) return this.confinedTo(real);
    throw new Fault(
      'outside-project',
      `${quote(name)} is a link that leads out of the project, and not to an installed package`,
      `Remove the link. ${this.howToInstall(name)}`,
    );
  }

  names(): string[] {
    const names = FONT_SCOPES.flatMap((scope) =>
      this.#placesOf(scope)
        .filter(isFolder)
        .flatMap((folder) => readdirSync(folder).map((name) => `${scope}/${name}`)),
    );
    return [...new Set(names)].filter((name) => FONT_PACKAGE.test(name)).sort();
  }

  /** npm installs in the folder that it is run in, or in one above, with or without a package.json. */
  howToInstall(name: string): string {
    return `Run \`npm install ${name}\`${isInside(process.cwd(), this.root) ? '' : ` in the folder ${this.root}`}.`;
  }

  /** Where Node would look, nearest first. */
  #placesOf(name: string): string[] {
    const places: string[] = [];
    for (let folder = this.root, last = ''; folder !== last; last = folder, folder = dirname(folder)) {
      const modules = join(folder, 'node_modules');
      for (const watched of [name, ...RECEIPTS]) this.consulted.add(relative(this.root, join(modules, watched)));
      places.push(join(modules, name));
    }
    return places;
  }
}
