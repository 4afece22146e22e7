export const ATOMS = {} as const
