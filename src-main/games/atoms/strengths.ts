import type { StrengthName } from '@shared/game'

export interface Strength {
  name: StrengthName
  /** How many moves ahead it looks, before captures. */
  depth: number
  /** How far it may overrate a move at random, in log-odds of winning. */
  noise: number
  /** The share of its turns on which it considers only a few random moves. */
  oversightRate: number
}

export const BEST_PLAY: Strength = {
  name: { stored: 'Master', label: 'atoms.master' },
  depth: 40,
  noise: 0,
  oversightRate: 0,
}

/** Weakest first. Only the last depends on the machine's speed. */
export const STRENGTHS: readonly Strength[] = [
  { name: { stored: 'Beginner', label: 'atoms.beginner' }, depth: 1, noise: 4, oversightRate: 1 },
  { name: { stored: 'Casual', label: 'atoms.casual' }, depth: 1, noise: 1.5, oversightRate: 0.25 },
  { name: { stored: 'Skilled', label: 'atoms.skilled' }, depth: 1, noise: 0.5, oversightRate: 0 },
  { name: { stored: 'Expert', label: 'atoms.expert' }, depth: 3, noise: 0.1, oversightRate: 0 },
  BEST_PLAY,
]

export const STRENGTH_NAMES = STRENGTHS.map(({ name }) => name)
