import { capitalised } from '../../model/names.ts';
import type { Component } from '../../model/project/component.ts';
import { NAME } from '../../model/project/field-names.ts';
import { own } from '../../model/value.ts';
import type { Roles } from './roles.ts';
import type { ShownField } from './shown-field.ts';
import { plainField } from './shown-field.ts';

/**
 * What goes where on a card. It follows from the record alone, never from its neighbours,
 * so that an edit to one card leaves the others as they were printed.
 */
export interface CardParts extends Roles {
  heading: ShownField;
  /** Set where the card has just one field to print, which is then set large. */
  poster?: ShownField;
  /** Catalogue numbers and notes on the art, in small print. */
  references: ShownField[];
}

const REFERENCE = /^(#|no\.?|nr\.?|№|code|art|image|illustration|artist|.+[-_ ](id|no\.?|number)|card(id|no|number))$/i;
const MOST_HEADING_WORDS = 4;

export function cardParts(roles: Roles, component: Component): CardParts {
  // LP numbers the rows of a Polish sheet, in its first column. Anywhere else it is life points.
  const isReference = ({ field }: ShownField) =>
    REFERENCE.test(field) || (/^l\.?p\.?$/i.test(field) && field === roles.order[0]);
  const references = [...roles.numbers, ...roles.facts].filter(isReference);
  // A field declared as a colour is shown by the frame alone. Any other may be a suit, so it is printed too, for grey
  // printers.
  const tint = roles.facts.find(({ field }) => field === roles.colorField);
  const suits = tint && own(component.fieldTypes, tint.field)?.kind !== 'color' ? [tint] : [];
  const title = roles.title ?? standInTitle(roles, [...references, tint]);
  const heading = title ?? roles.kinds[0] ?? suits[0];
  const rest = (shown: ShownField[]) =>
    shown.filter((one) => one !== heading && one !== tint && !references.includes(one));
  const parts: CardParts = {
    ...roles,
    heading: heading ?? plainField(capitalised(component.title)),
    kinds: [...roles.kinds, ...suits].filter((kind) => kind !== heading),
    numbers: rest(roles.numbers),
    facts: rest(roles.facts),
    passages: rest(roles.passages),
    references,
  };
  return withPoster(parts, title !== undefined);
}

/** With no name, the first column heads the card, if it reads like a name and not like a sentence. */
function standInTitle(
  { order, facts, passages, kinds }: Roles,
  others: (ShownField | undefined)[],
): ShownField | undefined {
  const named = [...facts, ...passages].find(({ field }) => NAME.test(field));
  const first = order.find((field) =>
    [...facts, ...passages, ...kinds].some((one) => one.field === field && !others.includes(one)),
  );
  const isName = ({ field, typed: text }: ShownField) =>
    field === first && /\p{L}/u.test(text) && !/[.?!…:]$/.test(text) && text.split(' ').length <= MOST_HEADING_WORDS;
  return named ?? facts.find(isName);
}

function withPoster(parts: CardParts, hasTitle: boolean): CardParts {
  const { heading, numbers, facts, passages, art, subtitles } = parts;
  const [only, ...more] = [...numbers, ...facts, ...passages];
  if (more.length + art.length + subtitles.length > 0) return parts;
  if (!only) return { ...parts, poster: heading };
  const isPrompt = !hasTitle && only.typed.length <= 160 && !only.typed.includes('\n');
  const isRank = /^(rank|value|number)$/i.test(only.field) && only.typed.length <= 8;
  return (isPrompt && passages.length > 0) || isRank
    ? { ...parts, numbers: [], facts: [], passages: [], poster: only }
    : parts;
}
