import { MM } from '../length.ts';
import { Fault } from './diagnostic.ts';

const MIB = 1024 * 1024;

/** Each is well above what a designer brings, and low enough to refuse quickly. */
export const LIMITS = {
  textFileBytes: 32 * MIB,
  binaryFileBytes: 128 * MIB,
  nesting: 64,
  aliasedValues: 1_000_000,
  copies: 10_000,
  records: 100_000,
  fields: 1000,
  spreadsheetRows: 200_000,
  spreadsheetColumns: 1000,
  spreadsheetCells: 2_000_000,
  workbookBytes: 32 * MIB,
  workbookCharacters: 32_000_000,
  csvRowBytes: MIB,
  sheetsAsDecks: 100,
  includedFiles: 100,
  copiesInGame: 200_000,
  players: 100,
  expansions: 10,
  textLength: 20_000,
  runOnFaces: 32,
  rulebookLength: 1_000_000,
  thingsInFigure: 1000,
  expressionParts: 1_000,
  patternLength: 500,
  ruleSteps: 50_000_000,
  boxesOnFace: 10_000,
  boxesInComponent: 4_000_000,
  qrBytes: 1000,
  imagePixels: 100_000_000,
  imageSide: 20_000,
  svgBytes: 8 * MIB,
  svgShapes: 250_000,
  cacheBytes: 512 * MIB,
  snapshotFiles: 50_000,
  snapshotBytes: 16 * 1024 * MIB,
  snapshotDataBytes: 120 * MIB,
  side: 3000 * MM,
  cells: 10_000,
  symbols: 1000,
  mapLength: 400_000,
  spacesOnBoard: 10_000,
  places: 1000,
  links: 3000,
  spots: 20,
  bends: 20,
  tracks: 100,
  spaces: 1000,
  lanes: 12,
  slots: 200,
  tiles: 400,
  tourStops: 12,
};

/** Throws a Fault past the limit. It returns true, so that `problems.attempt` gives something on success. */
export function checkLimit(amount: number, limit: number, what: string, hint: string): true {
  if (amount <= limit) return true;
  const grouped = (value: number) => Math.round(value).toLocaleString('en');
  throw new Fault('over-limit', `${what}: ${grouped(amount)} is past the limit of ${grouped(limit)}`, hint);
}
