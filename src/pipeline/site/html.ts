import { PictureLink } from '../../export/picture-queue.ts';

/** Part of a web page. Its pictures have no addresses until they are drawn, so it becomes text only then. */
export class Html {
  constructor(readonly parts: readonly (string | Html | PictureLink)[]) {}

  toString(): string {
    return this.parts.map((part) => (part instanceof PictureLink ? part.address : String(part))).join('');
  }
}

type HtmlValue = string | number | Html | PictureLink | false | undefined | readonly HtmlValue[];

function partsOf(value: HtmlValue): Html['parts'] {
  if (value instanceof Html || value instanceof PictureLink) return [value];
  if (typeof value === 'object') return [new Html(value.flatMap(partsOf))];
  if (value === false || value === undefined) return [];
  return [String(value).replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)];
}

/** Whatever is put into it stays text, unless that is Html too. Attributes take double quotes. */
export function html(markup: TemplateStringsArray, ...values: HtmlValue[]): Html {
  return new Html(markup.flatMap((part, index) => [part, ...partsOf(values[index])]));
}
