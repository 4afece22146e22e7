/** Sokoban's name, grades, score and goals. */
export const SOKOBAN_GAME = {
  'sokobanGame.title': 'Sokoban',
  'sokobanGame.grade': 'Difficulty',
  'sokobanGame.easy': 'Easy',
  'sokobanGame.medium': 'Medium',
  'sokobanGame.hard': 'Hard',
  'sokobanGame.score': 'Moves',
  'sokobanGame.goalWin': 'Any solution',
  'sokobanGame.goalPushes': 'Fewest pushes',
  'sokobanGame.goalMoves': 'Fewest moves',
  'sokobanGame.pushesToWin': 'Pushes to win',
  'sokobanGame.pullsToWin': 'Pulls to win',
  'sokobanGame.movesToWin': 'Moves to win',
} as const
