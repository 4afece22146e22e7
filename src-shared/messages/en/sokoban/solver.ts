export const SOKOBAN_SOLVER = {} as const
