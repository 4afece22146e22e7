export const SAMEGAME = {} as const
