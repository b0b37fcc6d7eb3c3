import type { MachineSheet } from '../../impose/machine.ts';
import { type MachineSettings, registrationPaths } from '../../impose/registration.ts';
import type { OutputFolder } from '../../output/folder.ts';
import { cutDxf } from './dxf.ts';
import { cutSvg } from './svg.ts';

/** Writes an SVG and a DXF for each distinct sheet. Gives the name that each sheet takes, without its ending. */
export function writeCutFiles(
  sheets: readonly MachineSheet[],
  settings: MachineSettings,
  folder: OutputFolder,
): string[] {
  const { square, corners } = registrationPaths(settings);
  const names = new Map<string, string>();
  return sheets.map(({ cuts, folds }) => {
    const drawing = { ...settings.paper, cuts, folds };
    const svg = cutSvg(drawing);
    const name = names.get(svg) ?? `cut-${names.size + 1}`;
    if (!names.has(svg)) {
      names.set(svg, name);
      folder.write(`${name}.svg`, svg);
      folder.write(`${name}.dxf`, cutDxf(drawing, [...square, ...corners]));
    }
    return name;
  });
}
