import { type Attributes, type SvgElement, textInElement } from './svg-document.ts';

export interface StyleSheet {
  /** An element's attributes, overruled by the sheet and then by its `style`. */
  valuesOf(element: SvgElement): Attributes;
  /** The CSS that was not understood. Anything that it says may hold for any element. */
  unread: string[];
}

interface CssRule {
  rank: number;
  order: number;
  values: Attributes;
}

const SELECTOR = /^(\*|[.#]?[a-z_][\w-]*)$/i;
/** An attribute that CSS cannot set, or sets with a grammar of its own. */
const NOT_CSS =
  /^(transform|d|points|c?[xy][12]?|r[xy]?|width|height|href|id|class|style|viewbox|preserveaspectratio)$/;

const uncommented = (css: string) => css.replace(/\/\*[\s\S]*?(\*\/|$)/g, ' ');

/** Reads the CSS that drawing programs write: rules for one class, id or kind of element. */
export function readStyles(elements: readonly SvgElement[]): StyleSheet {
  const unread: string[] = [];
  const declarations = (css: string): Attributes => {
    const values: Attributes = {};
    for (const declaration of css.split(';').filter((part) => part.trim())) {
      const [, name, value = ''] = /^([a-z-]+)\s*:([^!\\{}]+)$/.exec(declaration.trim()) ?? [];
      // A value that is stated twice may be a fallback for one that is not valid.
      if (!name || NOT_CSS.test(name) || (values[name] ?? value.trim()) !== value.trim()) unread.push(declaration);
      if (name && !NOT_CSS.test(name)) values[name] = value.trim();
    }
    return values;
  };

  const rules = new Map<string, CssRule[]>();
  let order = 0;
  for (const sheet of elements.filter(({ name }) => name === 'style')) {
    const css = uncommented(textInElement(sheet));
    if (css.includes('@') || sheet.attributes.media || (sheet.attributes.type ?? 'text/css') !== 'text/css') {
      unread.push(css);
      continue;
    }
    for (const rule of css.split('}').filter((part) => part.trim())) {
      const [head = '', body, ...nested] = rule.split('{');
      const selectors = head.split(',').map((selector) => selector.trim());
      if (body === undefined || nested.length > 0 || !selectors.every((selector) => SELECTOR.test(selector))) {
        unread.push(rule);
        continue;
      }
      const values = declarations(body);
      for (const selector of selectors) {
        const rank = { '*': 0, '.': 2, '#': 3 }[selector[0] as string] ?? 1;
        rules.set(selector, rules.get(selector) ?? []);
        rules.get(selector)?.push({ rank, order: order++, values });
      }
    }
  }

  const valuesOf = ({ name, attributes }: SvgElement): Attributes => {
    if (rules.size === 0 && attributes.style === undefined) return attributes;
    const classes = attributes.class?.split(/\s+/).map((one) => `.${one}`) ?? [];
    const matched = ['*', name, ...classes, `#${attributes.id ?? ''}`].flatMap((key) => rules.get(key) ?? []);
    const merged = { ...attributes };
    for (const { values } of matched.sort((a, b) => a.rank - b.rank || a.order - b.order))
      Object.assign(merged, values);
    return Object.assign(merged, declarations(uncommented(attributes.style ?? '')));
  };
  return { valuesOf, unread };
}
