import type { SearchTools } from './alpha-beta'
import { WIN } from './evaluation'
import { MoveList, NO_MOVE } from './move-list'
import { Position } from './position'

/** The squares of up to `length` best moves after `first`, read from the table straight after it was searched. */
export function principalLine(root: Position, first: number, length: number, tools: SearchTools): number[] {
  const { evaluation, transpositions } = tools
  const moves = new MoveList(root.layout)
  let [position, next] = [new Position(root.layout), new Position(root.layout)]
  const line: number[] = []
  for (let won = position.playFrom(root, first); !won && line.length < length; [position, next] = [next, position]) {
    moves.fill(position, next, evaluation)
    const likeliest = moves.take(NO_MOVE)
    const found = transpositions.find(position)
    // The table holds no move where all of them lose, nor for a win past the horizon.
    const isDecided = moves.staticScore === WIN || (found && transpositions.score === -WIN)
    const move = isDecided ? likeliest : found ? transpositions.move : NO_MOVE
    if (move === NO_MOVE) break
    line.push(move)
    won = next.playFrom(position, move)
  }
  return line
}
