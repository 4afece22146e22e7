export const SOKOBAN_DIFFICULTY = {
  'difficulty.value': 'Difficulty {difficulty, number} of 100',
  'difficulty.impossible': 'No solution',
  'difficulty.unrated': 'Not rated yet',
  'difficulty.beyond': 'Difficulty 100: the solver found no solution in the work allowed for a rating',
} as const
