// The script of an exported site. Its page is whole without this, and holds all that this knows.
import { startCloseLook } from './close-look.ts';
import { startFinding } from './finding.ts';
import { readTiles } from './tiles.ts';

// Before anything is drawn, so that nothing moves.
document.documentElement.classList.add('scripted');
addEventListener('DOMContentLoaded', () => {
  const tiles = readTiles();
  if (tiles.length > 0) startCloseLook(tiles, startFinding(tiles));
});
