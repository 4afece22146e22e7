export const SOKOBAN_EDITOR = {} as const
