import { tilesOfColour } from '@shared/games/samegame/names'
import { listOf, msg, sentences, type Message } from '@shared/messages'
import { countColours, countTiles, EMPTY } from './regions'
import { outcome, type Position } from './rules'

/** A digit for each tile's colour, and a dot for an empty cell. */
export function boardText({ grid: { width, height, cells } }: Position): string {
  const row = (y: number): string =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (colour) => (colour === EMPTY ? '.' : colour)).join('')
  return Array.from({ length: height }, (_, y) => row(y)).join('\n')
}

export function describe(position: Position): Message {
  const { width, height } = position.grid
  const left = countColours(position.grid).flatMap((count, colour) =>
    colour && count ? tilesOfColour(count, colour) : [],
  )
  const board =
    left.length > 0
      ? msg('samegame.board', { width, height, tiles: listOf('commas', left) })
      : msg('samegame.emptyBoard', { width, height })
  return sentences(board, describeStatus(position))
}

export function narrate(before: Position, after: Position): Message {
  const left = countColours(after.grid)
  const removed = countColours(before.grid).flatMap((count, colour) =>
    count > left[colour] ? tilesOfColour(count - left[colour], colour) : [],
  )
  const points = after.points - before.points
  return sentences(msg('samegame.removed', { tiles: listOf('commas', removed), points }), describeStatus(after))
}

function describeStatus(position: Position): Message {
  const { status, score } = outcome(position)
  if (status === 'won') return msg('samegame.cleared', { score })
  const tiles = countTiles(position.grid)
  return status === 'lost' ? msg('samegame.noMoves', { tiles, score }) : msg('samegame.tilesLeft', { tiles })
}
