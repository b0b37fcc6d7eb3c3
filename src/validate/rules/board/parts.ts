import { Fault } from '../../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../../model/diagnostics/message.ts';
import { BOARD_PARTS, type Board, type BoardPart, isBoard } from '../../../model/project/board.ts';
import type { Game } from '../../../model/project/project.ts';

export function findBoard(game: Game, id: string): Board | undefined {
  return game.components.filter(isBoard).find((board) => board.id === id);
}

/** What `ID/PART` or a board's id stands for. Undefined for anything that is not a board. */
export function findPart(game: Game, typed: string): { board: Board; part: BoardPart } | undefined {
  const [id = '', named] = typed.split('/');
  const board = findBoard(game, id);
  if (!board && named !== undefined && game.directory.has(id))
    throw new Fault(
      'bad-rule',
      `${id} is not a board, so it has no ${named}`,
      'Name a board with `in`, or remove this.',
    );
  if (!board) return undefined;
  const part = named === undefined ? usualPart(board) : BOARD_PARTS.find((known) => known === named);
  if (part) return { board, part };
  throw new Fault('bad-rule', `a board has no ${quote(named)}`, suggest(String(named), BOARD_PARTS));
}

function usualPart({ id, parts, incomplete }: Board): BoardPart {
  const having = (names: BoardPart[]) => names.filter((name) => parts[name].entries.length > 0);
  const main = having(['cells', 'places']);
  const [first = 'places', second] = main.length > 0 ? main : having(['tracks', 'slots']);
  if (second === undefined || incomplete) return first;
  throw new Fault(
    'bad-rule',
    `${id} has both ${first} and ${second}`,
    `Say which, with \`of: ${first}\` or ${id}/${first}.`,
  );
}
