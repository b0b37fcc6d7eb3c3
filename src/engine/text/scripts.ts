// Which Noto Sans is for which characters. Each is named as its package is, after `@fontsource/noto-sans-`.

/** The four ways of drawing the characters that Japanese, Chinese and Korean share. */
export const HAN_FORMS = [
  {
    font: 'sc',
    script: 'Hans',
    language: 'Simplified Chinese',
    lang: 'zh-Hans',
    /** Common characters that the other three do not use. */
    telltales:
      /[们这个为说对时过还发经现动进从开关门问间张长东车马鱼鸟龙风飞电剑击敌战术伤弃选择获场币费级卫护骑军队师兽灵药树岛宠阵斗杀圣书买卖给让该标结转换么无头见]/g,
  },
  {
    font: 'tc',
    script: 'Hant',
    language: 'Traditional Chinese',
    lang: 'zh-Hant',
    telltales:
      /[們這說對發經從關劍擊戰擇獸靈藥賣讓轉麼沒將點體國學會與來兩數萬當實寶蟲龜惡變續屬總區號應\p{sc=Bopomofo}]/gu,
  },
  {
    font: 'jp',
    script: 'Jpan',
    language: 'Japanese',
    lang: 'ja',
    telltales: /[\p{sc=Hiragana}\p{sc=Katakana}対発経関剣撃戦択獣霊薬売譲転両実悪変続総応竜気円図団鉄銭駅楽桜]/gu,
  },
  { font: 'kr', script: 'Kore', language: 'Korean', lang: 'ko', telltales: /\p{sc=Hangul}/gu },
] as const;

export type HanForms = (typeof HAN_FORMS)[number];

/** The characters that those four have, with their punctuation and full-width letters. */
export const EAST_ASIAN =
  /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Bopomofo}\u3000-\u33ff\ufe10-\ufe6f\uff00-\uffef]/u;

/** Other scripts by their names in Unicode, and their fonts where those are not named after them. */
export const SCRIPTS: readonly (readonly [script: string, font?: string])[] = [
  ['Hangul', 'kr'],
  ['Thai'],
  ['Lao'],
  ['Khmer'],
  ['Myanmar'],
  ['Devanagari'],
  ['Bengali'],
  ['Gujarati'],
  ['Gurmukhi'],
  ['Kannada'],
  ['Malayalam'],
  ['Oriya'],
  ['Sinhala'],
  ['Tamil'],
  ['Telugu'],
  ['Arabic'],
  ['Hebrew'],
  ['Syriac'],
  ['Thaana'],
  ['Armenian'],
  ['Georgian'],
  ['Ethiopic'],
  ['Tifinagh'],
  ['Cherokee'],
  ['Canadian_Aboriginal'],
  ['Mongolian'],
  ['Javanese'],
  ['Balinese'],
  ['Sundanese'],
  ['Tagalog'],
  ['Runic'],
  ['Gothic'],
  ['Coptic'],
  ['Cuneiform'],
  ['Egyptian_Hieroglyphs'],
];
