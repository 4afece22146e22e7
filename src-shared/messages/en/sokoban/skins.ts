export const SOKOBAN_SKINS = {} as const
