import { PRINT_OPTION_KEYS } from '../../../model/print.ts';
import { isLoneDeck } from '../../../model/project/project.ts';
import { gameSchema } from '../../../model/schema/game.ts';
import type { Schema } from '../../../model/schema/parts.ts';
import { FORMATS } from '../../../pipeline/export.ts';
import { editionsOf, printOf, typedPrint } from '../../../pipeline/inspect/print-keys.ts';
import { fieldsOf } from '../../../pipeline/select.ts';
import type { Question } from '../editor.ts';
import type { ExportFormat, PrintChoices, PrintKey } from './protocol.ts';

const propertiesOf = (schema?: Schema) => schema?.properties as Record<string, Schema>;

/** All that can be chosen when a game is printed or exported. */
export async function choicesOf({ editor, state }: Question): Promise<PrintChoices | undefined> {
  if (!state?.kit) return undefined;
  const { game } = state.kit;
  const { options } = editor.workspace;
  const stored = await typedPrint(state.root, game);
  const keys = PRINT_OPTION_KEYS.map(({ key, name }): PrintKey => {
    const schema = propertiesOf(propertiesOf(gameSchema).print)[key] as Schema;
    const choices = schema.enum as string[] | undefined;
    const kind = choices ? 'choice' : schema.type === 'boolean' ? 'boolean' : schema.items ? 'fields' : 'line';
    const values = { stored: stored[key] ?? null, inherited: printOf(game.base?.data)[key], given: options[name] };
    return { key, name, description: String(schema.description), kind, choices, ...values };
  });
  const formats = {} as PrintChoices['formats'];
  for (const format of Object.keys(FORMATS) as ExportFormat[]) {
    const { takes, load } = FORMATS[format];
    formats[format] = { takes, dpi: takes.includes('dpi') ? (await load({ format })).dpi : undefined };
  }
  return {
    file: isLoneDeck(game) ? undefined : game.origin.source.file,
    keys,
    fields: [...fieldsOf([game])],
    shown: options.show ?? [],
    editions: editionsOf(state.root, game),
    edition: (options as { lang?: string }).lang,
    // JSON has no infinity.
    players: game.players && { min: game.players.min, max: Math.min(game.players.max, game.players.min + 20) },
    formats,
  };
}
