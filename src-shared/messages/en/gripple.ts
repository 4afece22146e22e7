export const GRIPPLE = {} as const
