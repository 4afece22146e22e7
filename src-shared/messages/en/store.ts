/** The data folder: backups, merging, recovery, files. */
export const STORE = {
  'store.gameUnsaved': 'Your game could not be saved. {reason}',
  'store.scoreUnsaved': 'Your score could not be saved. {reason}',
} as const
