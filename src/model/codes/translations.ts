import { allowableError, error, warning } from './severity.ts';

export const TRANSLATION_CODES = {
  'bad-catalogue': error('A catalogue is not a valid PO file.'),
  untranslated: allowableError('A printed text has no translation, or one made for an earlier wording.'),
  'translation-mismatch': allowableError('A translation has other numbers, icons or references than its source.'),
  'unused-translation': warning('A catalogue translates a text that is not printed.'),
};
