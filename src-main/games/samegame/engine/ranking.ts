import type { Random } from '../../lib/random'
import { countColours } from '../regions'
import type { Position } from '../rules'

/** The colours from the commonest down, after each count has been raised at random by up to the fraction `noise`. */
export function rankColours({ grid, params }: Position, noise: number, random: Random): number[] {
  const counts = countColours(grid).map((count) => count * (1 + noise * random.fraction()))
  return Array.from({ length: params.colours }, (_, index) => index + 1).sort((a, b) => counts[b] - counts[a])
}
