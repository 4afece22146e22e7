export const SOKOBAN_LIBRARY = {} as const
