import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';

/** OpenType tags, as CSS has them or bare: `lnum, "liga" off`. */
export function parseFontFeatures(typed: string): string {
  if (typed.trim() === 'normal') return '';
  const features = typed.split(',').map((feature) => {
    const [, tag, value = 'on'] = /^\s*["']?([A-Za-z\d]{4})["']?(?:\s+(on|off|\d+))?\s*$/.exec(feature) ?? [];
    if (tag) return `${tag}=${{ on: 1, off: 0 }[value] ?? value}`;
    throw new Fault(
      'bad-value',
      `${quote(feature.trim())} is not an OpenType feature`,
      'Write tags of four letters, as in lnum, tnum, liga off.',
    );
  });
  return features.join();
}
