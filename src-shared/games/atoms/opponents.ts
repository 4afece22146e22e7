import type { StrengthName } from '../../game'

/**
 * The ladder's computer players, weakest first, named after the chemical elements in order.
 *
 * `strength` is what a seat stores, so it never changes; nor does `stored`. Strengths 1 to 4 were released under other
 * names before the rungs between them. The ratings follow from the steps that `npm run bench -- atoms-ladder` measures.
 */
const RUNGS = [
  { element: 'hydrogen', symbol: 'H', strength: 6, stored: 'Hydrogen', rating: 400 },
  { element: 'helium', symbol: 'He', strength: 1, stored: 'Beginner', rating: 600 },
  { element: 'lithium', symbol: 'Li', strength: 7, stored: 'Lithium', rating: 790 },
  { element: 'beryllium', symbol: 'Be', strength: 8, stored: 'Beryllium', rating: 940 },
  { element: 'boron', symbol: 'B', strength: 9, stored: 'Boron', rating: 1110 },
  { element: 'carbon', symbol: 'C', strength: 2, stored: 'Casual', rating: 1200 },
  { element: 'nitrogen', symbol: 'N', strength: 10, stored: 'Nitrogen', rating: 1380 },
  { element: 'oxygen', symbol: 'O', strength: 11, stored: 'Oxygen', rating: 1570 },
  { element: 'fluorine', symbol: 'F', strength: 3, stored: 'Skilled', rating: 1730 },
  { element: 'neon', symbol: 'Ne', strength: 12, stored: 'Neon', rating: 1880 },
  { element: 'sodium', symbol: 'Na', strength: 13, stored: 'Sodium', rating: 2000 },
  { element: 'magnesium', symbol: 'Mg', strength: 14, stored: 'Magnesium', rating: 2130 },
  { element: 'aluminium', symbol: 'Al', strength: 4, stored: 'Expert', rating: 2350 },
  { element: 'silicon', symbol: 'Si', strength: 15, stored: 'Silicon', rating: 2480 },
] as const

export type Element = (typeof RUNGS)[number]['element']

export interface Opponent extends StrengthName {
  element: Element
  symbol: string
  /** From 1 at the foot of the ladder. It is also the element's atomic number. */
  rung: number
  rating: number
}

export const OPPONENTS: readonly Opponent[] = RUNGS.map((opponent, index) => ({
  ...opponent,
  rung: index + 1,
  label: `atoms.opponent.${opponent.element}`,
}))

/** It thinks for a fixed time, so its strength depends on the machine, and it has no rung or rating. */
export const FULL_ENGINE: StrengthName = { strength: 5, stored: 'Master', label: 'atoms.master' }

export const COMPUTER_PLAYERS: readonly StrengthName[] = [...OPPONENTS, FULL_ENGINE]

export function opponentOf(strength: number | undefined): Opponent | undefined {
  return OPPONENTS.find((opponent) => opponent.strength === strength)
}

export function opponentAbove({ rung }: Opponent): Opponent | undefined {
  return OPPONENTS.at(rung)
}
