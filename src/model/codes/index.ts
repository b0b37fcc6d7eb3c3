import { BOARD_CODES } from './boards.ts';
import { EXPORT_CODES } from './exports.ts';
import { FILE_CODES } from './files.ts';
import { HISTORY_CODES } from './history.ts';
import { LAYOUT_CODES } from './layout.ts';
import { PIECE_CODES } from './pieces.ts';
import { PROOF_CODES } from './proof.ts';
import { RULEBOOK_CODES } from './rulebook.ts';
import { RULE_CODES } from './rules.ts';
import { SPREADSHEET_CODES } from './spreadsheets.ts';
import { TRANSLATION_CODES } from './translations.ts';
import { WORD_CODES } from './words.ts';

/** Every diagnostic code. A code is a promise to users: add freely, never rename. */
export const CODES = {
  ...EXPORT_CODES,
  ...FILE_CODES,
  ...HISTORY_CODES,
  ...LAYOUT_CODES,
  ...BOARD_CODES,
  ...PIECE_CODES,
  ...PROOF_CODES,
  ...RULE_CODES,
  ...RULEBOOK_CODES,
  ...SPREADSHEET_CODES,
  ...WORD_CODES,
  ...TRANSLATION_CODES,
};

export type Code = keyof typeof CODES;
