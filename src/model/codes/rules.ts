import { error, warning } from './severity.ts';

export const RULE_CODES = {
  'rule-failed': error('The kit breaks one of its rules.'),
  'bad-rule': error('A rule or set-up step has keys or values that do not go together.'),
  'empty-rule': error('A rule applies to no record, so it would prove nothing.'),
  'bad-expression': error('An expression cannot be read, or cannot be worked out.'),
  'unknown-field': error('A rule or formula names a field that no record has.'),
  'impossible-value': error('A rule compares a field with a value that the field cannot hold.'),
  'setup-failed': error('`setup` cannot be dealt out for some number of players, or after some shuffle.'),
  'suspect-value': warning('A rule compares a field with text that no record has.'),
  'skipped-records': warning(
    'A test such as `!=` leaves out records that lack the field, though it seems true of them.',
  ),
  'duplicate-card': warning('Two cards have the same text and numbers under different names.'),
  'misspelt-field': warning('A field looks like a misspelling of one that the other records have.'),
  'absent-field': warning('A template, `derive` or `hide` names a field that no record, or no item of a loop, has.'),
  'unused-field': warning('A field is never printed or used, or no record takes a `derive`.'),
  'list-for-text': warning('Square brackets made a list where the other records have text.'),
};
