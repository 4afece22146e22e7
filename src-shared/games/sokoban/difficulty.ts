/** How hard a level is: a whole number from `EASIEST` to `BEYOND_SOLVER`. */
export type Difficulty = number

export const EASIEST: Difficulty = 1
/** The solver did not finish within a rating's budget, so the level may also have no solution. */
export const BEYOND_SOLVER: Difficulty = 100
