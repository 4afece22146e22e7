import type { StrengthName } from '@shared/game'

export interface Strength {
  name: StrengthName
  /** How many moves ahead it looks, before captures. */
  depth: number
  /** How far it may overrate a move at random, in log-odds of winning. */
  whim: number
  /** The share of its turns on which it looks at only a few moves, and so misses what is in front of it. */
  carelessness: number
}

export const BEST_PLAY: Strength = {
  name: { stored: 'Master', label: 'atoms.master' },
  depth: 40,
  whim: 0,
  carelessness: 0,
}

/** Weakest first. Only the last depends on the machine's speed. */
export const STRENGTHS: readonly Strength[] = [
  { name: { stored: 'Beginner', label: 'atoms.beginner' }, depth: 1, whim: 4, carelessness: 1 },
  { name: { stored: 'Casual', label: 'atoms.casual' }, depth: 1, whim: 1.5, carelessness: 0.25 },
  { name: { stored: 'Skilled', label: 'atoms.skilled' }, depth: 1, whim: 0.5, carelessness: 0 },
  { name: { stored: 'Expert', label: 'atoms.expert' }, depth: 3, whim: 0.1, carelessness: 0 },
  BEST_PLAY,
]

export const STRENGTH_NAMES = STRENGTHS.map(({ name }) => name)
