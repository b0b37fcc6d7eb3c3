import { allowableError, warning } from './severity.ts';

export const PROOF_CODES = {
  'hidden-text': allowableError(
    'Text cannot be seen: something lies on it, it is clipped or cut off, or its ground is its own colour.',
  ),
  'low-contrast': warning('Text is so near the colour of its ground that it is hard to read.'),
  'marked-back': warning(
    "Cards that are shuffled together, by `setup` or into a base's pile, would differ from behind.",
  ),
};
