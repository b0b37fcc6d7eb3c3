// A colour or a gradient, to and from its parts.
import { bindingOf, fieldFormula } from './bindings.ts';

/** A field's colour, or one that a helper makes of it. */
export interface Shade {
  field: string;
  helper?: string;
  /** From 0 to 1, for `lighten` and `darken`. */
  amount?: number;
}

export function shadeOf(color: string): Shade | undefined {
  const [, helper, name, amount] =
    /^\{\{(lighten|darken) (.+) (\d*\.?\d+)\}\}$/.exec(color) ?? /^\{\{(contrast) (.+)\}\}$/.exec(color) ?? [];
  const binding = bindingOf(helper ? `{{${name}}}` : color);
  if (binding.kind !== 'field') return undefined;
  return { field: binding.field, helper, amount: amount === undefined ? undefined : Number(amount) };
}

export function shadeFormula({ field, helper, amount = 0.5 }: Shade): string {
  const plain = fieldFormula(field);
  return helper ? `{{${helper} ${plain.slice(2, -2)}${helper === 'contrast' ? '' : ` ${amount}`}}}` : plain;
}

export interface PaintStop {
  color: string;
  /** Empty where the stops are spread evenly. */
  at: string;
}

export interface PaintParts {
  /** All that comes before a gradient's first stop. Empty for one colour. */
  fade: string;
  stops: PaintStop[];
}

const GRADIENT =
  /^((?:linear|radial)-gradient\((?:(?:to |at |circle\b|ellipse\b|closest-|farthest-|-?\.?\d)[^,{]*, *)?)(.*)\)$/;
const STOP = /^(.*?)((?: +-?[\d.]+(?:mm|cm|in|pt|%)?)*)$/;

/** Undefined for a formula that says more than which field a colour follows. */
export function paintOf(text: string): PaintParts | undefined {
  const [, fade = '', list] = GRADIENT.exec(text) ?? [];
  const stops = list?.split(/,(?![^(]*\))/).map((typed) => {
    const [, color = '', at = ''] = STOP.exec(typed.trim()) ?? [];
    return { color, at: at.trim() };
  }) ?? [{ color: text, at: '' }];
  return stops.every(({ color }) => !/\{\{|\}\}/.test(color) || shadeOf(color)) ? { fade, stops } : undefined;
}

export function paintText({ fade, stops }: PaintParts): string {
  if (!fade) return stops[0]?.color ?? '';
  return `${fade}${stops.map(({ color, at }) => (at ? `${color} ${at}` : color)).join(', ')})`;
}
