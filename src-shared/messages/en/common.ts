/** Words that several screens share. */
export const COMMON = {
  /** Text that is not ours to translate, such as a title or a system's error. */
  'common.verbatim': '{text}',
  'common.cancel': 'Cancel',
  'common.close': 'Close',
  'common.done': 'Done',
  'common.save': 'Save',
  'common.keep': 'Keep it',
  'common.remove': 'Remove',
  'common.rename': 'Rename',
  'common.allFiles': 'All files',

  // A faulty question from the window to a game's rules.
  'query.unknown': 'There is no query "{name}".',
  'query.invalid': 'The query "{name}" is not valid: {fault}',
} as const
