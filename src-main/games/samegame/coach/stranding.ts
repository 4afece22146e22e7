import type { Search } from '../../contract'
import { allRegions, countColours, EMPTY } from '../regions'
import { copyPosition, playRegion, type Position } from '../rules'

/** In cells of the boards examined: under a second. */
const MAX_WORK = 3_000_000

/** The colours on the board, from the rarest. */
function coloursLeft(counts: number[]): number[] {
  const colours = [...counts.keys()].filter((colour) => colour !== EMPTY && counts[colour] > 0)
  return colours.sort((one, other) => counts[one] - counts[other])
}

/** A colour that no line removes whole, if trying every line within the limits proves that there is one. */
export function strandedColour(start: Position, search: Search): number | undefined {
  const startCounts = countColours(start.grid)
  let suspects = coloursLeft(startCounts)
  if (startCounts[suspects[0]] === 1) return suspects[0]

  const seen = new Set<string>()
  const waiting = [start]
  let work = 0
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    const counts = countColours(position.grid)
    suspects = suspects.filter((colour) => counts[colour] > 0)
    if (suspects.length === 0) return undefined
    if (suspects.every((colour) => counts[colour] === 1)) continue
    for (const region of allRegions(position.grid)) {
      work += position.grid.cells.length
      if (work > MAX_WORK || search.shouldStop()) return undefined
      const next = copyPosition(position)
      playRegion(next, region)
      const key = Buffer.from(next.grid.cells).toString('latin1')
      if (!seen.has(key)) waiting.push(next)
      seen.add(key)
    }
  }
  return suspects[0]
}
