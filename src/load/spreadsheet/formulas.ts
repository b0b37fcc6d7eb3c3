import { quote } from '../../model/diagnostics/message.ts';
import { cellOrigin, type SheetCells } from './grid.ts';
import { deckRemedy, type Reading } from './reading.ts';
import type { TableRow } from './table.ts';

const FORMULA_ERROR =
  /^Err:\d{3}$|^#(N\/A|NAME\?|GETTING_DATA|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR|BUSY|FIELD|BLOCKED|CONNECT|UNKNOWN|PYTHON|TIMEOUT)!)$/;
/** Google Sheets says it in the language of the sheet. */
const LOADING =
  /^(Loading( data)?|Wird geladen|Laden|Chargement( en cours)?|Cargando|Carregando|A carregar|Caricamento( in corso)?|Wczytuję|Загрузка|読み込んでいます|読み込み中|正在加载|載入中|로드 중) ?(\.\.\.|…)$/;

/** Reports the cells of these rows that hold what a spreadsheet program shows in place of a formula's value. */
export function reportFailedFormulas(grid: SheetCells, rows: TableRow[], fields: string[], reading: Reading): void {
  const { problems, subject } = reading;
  for (const { row, cells } of rows) {
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column] as string;
      if (fields[column] === 'notes') continue;
      if (FORMULA_ERROR.test(cell)) {
        const hint = 'Mend the formula, and save the file again.';
        problems.add('bad-cell', cellOrigin(grid, row, column), `this cell's formula gives ${cell}`, hint, subject);
      } else if (LOADING.test(cell)) {
        const message = `${quote(cell)} is what a cell shows until its formula has a value`;
        const hint = `Open the sheet, wait for the value, and fetch it again. If it is meant, ${deckRemedy(reading, grid, '`allow: loading-cell`')}.`;
        problems.add('loading-cell', cellOrigin(grid, row, column), message, hint, subject);
      }
    }
  }
}
