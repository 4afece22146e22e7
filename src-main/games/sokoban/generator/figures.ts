import type { Grid } from '@shared/game'
import { countBits } from '../../lib/bits'
import { boundsOf, groupsOf } from './layout'
import type { GoalFigure } from './recipe'

const COSTS = { extraGroup: 40, wrongShape: 25, gap: 3, loneGoal: 10, stray: 12 }

/** How far the goals are from making `figure`, in points. */
export function figureCost(grid: Grid, goals: number[], figure: GoalFigure): number {
  if (figure === 'pattern') return COSTS.stray * straysAmong(grid, goals)
  const groups = groupsOf(grid, goals)
  let cost = COSTS.extraGroup * Math.abs(groups.length - (figure === 'two-groups' ? 2 : 1))
  for (const group of groups) {
    const { width, height } = boundsOf(grid, group)
    const breadth = Math.min(width, height)
    cost += COSTS.gap * (width * height - group.length)
    if (group.length === 1) cost += COSTS.loneGoal
    if ((figure === 'line' && breadth > 1) || (figure === 'block' && breadth === 1)) cost += COSTS.wrongShape
  }
  return cost
}

/**
 * About how many of `cells` spoil their pattern. It is 0 for one evenly spaced line, and grows with each further line
 * and each cell that is not linked like the rest: side by side, corner to corner, or with one square between.
 */
export function straysAmong({ width }: Grid, cells: readonly number[]): number {
  let [touching, diagonal, spaced] = [0, 0, 0]
  let [rows, columns, rising, falling] = [0, 0, 0, 0]
  for (let i = 0; i < cells.length; i++) {
    const [x, y] = [cells[i] % width, Math.floor(cells[i] / width)]
    rows |= 1 << y
    columns |= 1 << x
    rising |= 1 << (x + y)
    falling |= 1 << (x - y)
    for (let j = 0; j < i; j++) {
      const apart = Math.abs(cells[i] - cells[j])
      if (apart === 1 || apart === width) touching++
      else if (apart === width - 1 || apart === width + 1) diagonal++
      else if (apart === 2 || apart === 2 * width) spaced++
    }
  }
  const links = Math.max(touching, diagonal - touching, spaced - diagonal)
  const lines = Math.min(countBits(rows), countBits(columns), countBits(rising), countBits(falling))
  return (Math.max(0, cells.length - 1 - links) + lines - 1) / 1.5
}
