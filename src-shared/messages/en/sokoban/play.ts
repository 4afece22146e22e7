export const SOKOBAN_PLAY = {
  'sokoban.builtInUnsaved': 'The built-in levels could not be saved. {reason}',
  'sokoban.yourSolutionUnsaved': 'Your solution could not be saved. {reason}',
  'sokoban.solverSolutionUnsaved': 'The solution could not be saved. {reason}',
  'sokoban.counts': '{moves, plural, one {# move} other {# moves}}, {pushes, plural, one {# push} other {# pushes}}',
  'sokoban.fewestMoves': 'Fewest moves',
  'sokoban.fewestPushes': 'Fewest pushes',
} as const
