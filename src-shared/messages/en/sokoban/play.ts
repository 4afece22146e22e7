export const SOKOBAN_PLAY = {
  'sokoban.builtInUnsaved': 'The built-in levels could not be saved. {reason}',
  'sokoban.yourSolutionUnsaved': 'Your solution could not be saved. {reason}',
  'sokoban.solverSolutionUnsaved': 'The solution could not be saved. {reason}',
} as const
