import { quoted } from '@shared/errors'
import type { Grid, Move } from '@shared/game'

/** The values by which an error names an illegal move. `made` is the number of moves before it. */
export function moveValues(made: number, move: Move): { number: number; move: string } {
  return { number: made + 1, move: quoted(move) }
}

/** The cell that an `x,y` move names, or `undefined` if it is malformed or off the board. */
export function cellOfMove(move: Move, size: Pick<Grid, 'width' | 'height'>): number | undefined {
  const match = /^(\d{1,3}),(\d{1,3})$/.exec(move)
  if (!match) return undefined
  const [x, y] = [Number(match[1]), Number(match[2])]
  return x < size.width && y < size.height ? y * size.width + x : undefined
}
