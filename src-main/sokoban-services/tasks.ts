/** Sokoban's work for the job workers, beyond what the game contract covers. */
export const SOKOBAN_TASKS = {
  readPacks: async () => (await import('./library/files/read-packs')).readPacks,
}
