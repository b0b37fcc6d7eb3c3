import { prepareKits } from '../../src/pipeline/prepare.ts';
import { diagnosticsOf, project } from '../support/project.ts';

export const BOARD = 'data/boards/g/board.yaml';
export const MM = 72 / 25.4;

export const mapOf = (rows) => `map: |\n${rows.map((row) => `  ${row}\n`).join('')}`;

export function gridOf(columns, rows, symbolAt = () => '.') {
  const row = (y) => Array.from({ length: columns }, (_, x) => symbolAt(x, y)).join(' ');
  return mapOf(Array.from({ length: rows }, (_, y) => row(y)));
}

export const problemsOf = (board, files = {}) => diagnosticsOf({ [BOARD]: board, ...files });

/** Each problem as `LINE:COLUMN CODE`. */
export async function placesOf(board, files = {}) {
  return (await problemsOf(board, files)).map(({ line, column, code }) => `${line}:${column} ${code}`);
}

export async function messagesOf(board, files = {}) {
  return (await problemsOf(board, files)).map(({ message }) => message);
}

export async function kitOf(board, options = {}, files = {}) {
  const { kits, problems } = await prepareKits({ root: project({ [BOARD]: board, ...files }), ...options });
  const [kit] = kits;
  return {
    ...kit,
    board: {
      ...kit.game.components.find(({ id }) => id === 'board'),
      ...kit.items.find(({ id }) => id === 'board')?.plan,
    },
    diagnostics: problems.list(),
  };
}
