/** Sokoban's work for the job workers, beyond what the game contract covers. */
export const SOKOBAN_TASKS = {
  findWarnings: async () => (await import('../games/sokoban/deadlocks/warnings')).findWarnings,
  optimiseLevel: async () => (await import('./solving/tasks/optimise-level')).optimiseLevel,
  readPacks: async () => (await import('./library/files/read-packs')).readPacks,
  solveLevel: async () => (await import('./solving/tasks/solve-level')).solveLevel,
}
