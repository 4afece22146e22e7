import { counted } from '@shared/count'
import { countedTiles } from '@shared/games/samegame/names'
import { countColours, countTiles, EMPTY } from './regions'
import { outcome, type Position } from './rules'

/** A digit for each tile's colour, and a dot for an empty cell. */
export function boardText({ grid: { width, height, cells } }: Position): string {
  const row = (y: number): string =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (colour) => (colour === EMPTY ? '.' : colour)).join('')
  return Array.from({ length: height }, (_, y) => row(y)).join('\n')
}

export function describe(position: Position): string {
  const { grid } = position
  const left = countColours(grid).flatMap((count, colour) => (colour && count ? countedTiles(count, colour) : []))
  const board = `A board ${grid.width} wide and ${grid.height} high`
  return `${board}${left.length > 0 ? `, with ${left.join(', ')}` : ''}. ${standing(position)}`
}

export function narrate(before: Position, after: Position): string {
  const left = countColours(after.grid)
  const removed = countColours(before.grid).flatMap((count, colour) =>
    count > left[colour] ? countedTiles(count - left[colour], colour) : [],
  )
  return `Removed ${removed.join(', ')} for ${counted(after.points - before.points, 'point')}. ${standing(after)}`
}

function standing(position: Position): string {
  const { status, score } = outcome(position)
  if (status === 'won') return `Cleared, with ${counted(score, 'point')}.`
  const tiles = counted(countTiles(position.grid), 'tile')
  return status === 'lost' ? `No moves remain: ${tiles} left, ${counted(score, 'point')}.` : `${tiles} left.`
}
