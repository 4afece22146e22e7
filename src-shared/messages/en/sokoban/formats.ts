export const SOKOBAN_FORMATS = {} as const
