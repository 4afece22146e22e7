/** How much help a result took. */
export const HELP = {
  'help.taken': 'Help taken: {help}.',
  'help.scoreSaved': 'Saved, marked for engine help: {help}.',
  'help.list': '{help}',

  // The items of {help}.
  'help.idea': '{count, plural, one {# idea} other {# ideas}}',
  'help.piece': '{count, plural, one {# piece} other {# pieces}}',
  'help.destination': '{count, plural, one {# destination} other {# destinations}}',
  'help.move': '{count, plural, one {# move} other {# moves}}',
  'help.solve': 'Solve',
  'help.rewind': 'Rewind',
  'help.winnability': 'the winnability check',
  'help.review': 'Review',
  'help.analysis': 'the analysis board',
} as const
