import { error, warning } from './severity.ts';

export const HISTORY_CODES = {
  'errors-at-ref': warning('The commit that is compared with has errors, so the comparison may list too much.'),
  'pull-failed': error('A Google Sheet did not arrive whole, or holds no records. Its file is as it was.'),
  'local-edits': error('A spreadsheet may hold edits that its Google Sheet lacks, so `pull` left it alone.'),
};
