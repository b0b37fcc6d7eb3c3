import type { BoxFault } from '../../engine/box.ts';
import { type Color, findColor } from '../../model/color.ts';
import { unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { namedColor, seatColor } from '../../model/named-color.ts';
import { namesArt } from '../../model/project/assets.ts';
import { type Component, showsIcons } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { BUILT_IN_FIELDS, originOfField, seatOf } from '../../model/project/entry.ts';
import { COST, FLAVOR, isAddress, KIND, PASSAGE, SENTENCE } from '../../model/project/field-names.ts';
import { asNumber, type Fields, own } from '../../model/value.ts';
import type { LayoutContext } from '../context.ts';
import { fieldsReadBy } from './read-fields.ts';
import type { ShownArt, ShownField } from './shown-field.ts';
import { RecordField } from './shown-field.ts';

export type RoleContext = Pick<LayoutContext, 'game' | 'view' | 'art'>;

/** A record's fields, sorted by the part that each plays in a built-in look. */
export interface Roles {
  title?: ShownField;
  cost?: ShownField;
  /** Type, kind and the like: they need no label. */
  kinds: ShownField[];
  subtitles: ShownField[];
  numbers: ShownField[];
  /** Short values, shown with their labels. */
  facts: ShownField[];
  /** Rules text. All but the first are labelled. */
  passages: ShownField[];
  flavors: ShownField[];
  art: ShownArt[];
  color?: Color;
  /** The field that gave the colour. */
  colorField?: string;
  /** The fields, as they were typed. */
  order: string[];
  faults: BoxFault[];
}

const ART_NOTE = /^(art|image|illustration|picture)$/i;
const LONGEST_FACT = 32;
const MOST_NUMBERS = 12;

export function noRoles(): Roles {
  return {
    kinds: [],
    subtitles: [],
    numbers: [],
    facts: [],
    passages: [],
    flavors: [],
    art: [],
    order: [],
    faults: [],
  };
}

/** `fields` is the record as templates see it. Every field that is not hidden gets a role. */
export function rolesOf(
  fields: Record<string, unknown>,
  entry: Entry,
  component: Component,
  context: RoleContext,
): Roles {
  const roles = { ...noRoles(), order: Object.keys(fields) };

  const titleField = fields.name === undefined ? 'title' : 'name';
  const seat = component.isPerPlayer ? seatOf(entry) : undefined;
  if (seat !== undefined) roles.color = seatColor(seat, context.game);
  for (const [field, value] of Object.entries(fields)) {
    const shown = new RecordField(field, value, entry, component, context.view);
    const kind = own(component.fieldTypes, field)?.kind;
    const isColor = kind === 'color' || /^colou?r$/i.test(field);
    const color = isColor ? namedColor(shown.typed, context.game) : undefined;
    if (
      context.view.isLeftOut(component, field) ||
      shown.typed === '' ||
      (BUILT_IN_FIELDS.includes(field) && field !== 'name')
    )
      continue;
    if (color) Object.assign(roles, { color, colorField: field });
    if (field === titleField) roles.title = shown;
    else if (
      kind === 'icon' ||
      kind === 'image' ||
      (kind !== 'text' && !PASSAGE.test(field) && namesArt(value) && !isAddress(value)) ||
      (field === 'icon' && (context.art.hasIcon(shown.typed) || (!kind && expectsIcons(component, context))))
    ) {
      addArt(roles, shown, kind === 'icon' || field === 'icon', entry, context);
    } else if (!(isColor && /^(#|rgb)/.test(shown.typed) && findColor(shown.typed))) addText(roles, shown);
  }
  joinSeries(roles);
  if (entry.asTyped && component.kind === 'deck') dropWhatIsRead(roles, entry.asTyped);
  return roles;
}

/** A text that reads a field has printed it. The title, the cost and the kinds have places of their own, and keep them. */
function dropWhatIsRead(roles: Roles, asTyped: Fields): void {
  const shown = [roles.title ?? [], roles.subtitles, roles.facts, roles.passages, roles.flavors].flat();
  const read = fieldsReadBy(
    shown.map(({ field }) => field),
    asTyped,
  );
  for (const role of ['numbers', 'facts', 'passages'] as const)
    roles[role] = roles[role].filter(({ field }) => !read.has(field));
}

const seriesOf = ({ field }: ShownField) => field.replace(/(?<=\p{L})([-_ ]?\d+|[-_ ]\p{L})$/u, '');

/** Line 1 to Line 4 are read in turn, so if one is a passage they all are, in the order in which they were typed. */
function joinSeries(roles: Roles): void {
  const isNumbered = (one: ShownField) => seriesOf(one) !== one.field;
  const series = new Set(roles.passages.filter(isNumbered).map(seriesOf));
  if (series.size === 0) return;
  const isInSeries = (one: ShownField) => isNumbered(one) && series.has(seriesOf(one));
  const place = ({ field }: ShownField) => (PASSAGE.test(field) ? -1 : roles.order.indexOf(field));
  const short = [...roles.facts, ...roles.numbers].filter(isInSeries);
  roles.passages = [...roles.passages, ...short].sort((a, b) => place(a) - place(b));
  roles.facts = roles.facts.filter((one) => !short.includes(one));
  roles.numbers = roles.numbers.filter((one) => !short.includes(one));
}

/** Whether an `icon` that names nothing is a slip. In a deck with no icons yet, such as someone's spreadsheet, it is a word. */
function expectsIcons(component: Component, { game }: RoleContext): boolean {
  return component.kind !== 'deck' || game.icons.size > 0 || showsIcons(component);
}

/** Whether a value is a cost that fits a badge. */
export const isCost = (field: string, text: string) => COST.test(field) && text.length <= 3;

function addText(roles: Roles, shown: ShownField): void {
  const { field, typed: text } = shown;
  if (isCost(field, text) && !roles.cost) roles.cost = shown;
  else if (FLAVOR.test(field)) roles.flavors.push(shown);
  else if (/^subtitle$/i.test(field)) roles.subtitles.push(shown);
  else if (PASSAGE.test(field))
    roles.passages.splice(roles.passages.filter((passage) => PASSAGE.test(passage.field)).length, 0, shown);
  else if (ART_NOTE.test(field) && !text.includes(' ')) roles.facts.push(shown);
  else if (text.length > LONGEST_FACT || text.includes('\n') || SENTENCE.test(text)) roles.passages.push(shown);
  else if (KIND.test(field)) roles.kinds.push(shown);
  else if (
    asNumber(text) !== undefined &&
    text.length <= 5 &&
    field.length <= 14 &&
    roles.numbers.length < MOST_NUMBERS
  )
    roles.numbers.push(shown);
  else roles.facts.push(shown);
}

function addArt(
  roles: Roles,
  { field, typed: text }: ShownField,
  isIcon: boolean,
  entry: Entry,
  context: RoleContext,
): void {
  const art = unlessFaulty(
    () => context.art.find(text, originOfField(entry, field)),
    (fault) => void roles.faults.push({ fault, blame: { fields: [field] }, needle: text }),
  );
  if (art)
    roles.art.push({ field, art, isIcon: isIcon || art.shapes !== undefined || art.picture?.color !== undefined });
}
