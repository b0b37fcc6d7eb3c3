// Guesses at how much room text takes, for choosing a look before anything is measured.

/** Kana, Han and Hangul, which are as wide as two Latin letters. */
const SQUARE = /[\u3000-\u9fff\uac00-\ud7a3]/g;
/** A line may end after a space, or within the scripts that have none. */
const BREAKABLE = /[\s\u0e00-\u0eff\u3000-\u9fff]/;

export const squareLettersIn = (text: string) => text.match(SQUARE)?.length ?? 0;

/** In Latin letters. */
export const lengthOf = (text: string) => text.length + squareLettersIn(text);

export const longestWordIn = (text: string) => Math.max(1, ...text.split(BREAKABLE).map(lengthOf));
