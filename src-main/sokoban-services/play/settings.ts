/** The `LevelSource` that was opened last. */
export const LAST_LEVEL = 'sokoban.lastLevel'
export const LAST_IN_REVERSE = 'sokoban.lastInReverse'
