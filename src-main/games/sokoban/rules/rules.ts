import { InputError } from '@shared/errors'
import type { Move, Phase } from '@shared/game'
import { BOX, GOAL, LURD, offsets, PLAYER, WALL } from '@shared/games/sokoban/squares'
import { msg } from '@shared/messages'
import { moveValues } from '../../moves'
import type { Position } from './position'

const DIRECTION_OF_CODE = new Int8Array(128).fill(-1)
for (const [direction, letter] of [...LURD].entries()) {
  DIRECTION_OF_CODE[letter.charCodeAt(0)] = DIRECTION_OF_CODE[letter.toUpperCase().charCodeAt(0)] = direction
}

/** The direction of a LuRd letter of either case, or -1. */
export function directionOf(move: Move): number {
  return move.length === 1 ? (DIRECTION_OF_CODE[move.charCodeAt(0)] ?? -1) : -1
}

/** Plays LuRd letters of either case, given as a string or an array. */
export function applyMoves(start: Position, moves: ArrayLike<Move>, phases?: Phase[]): Position {
  const cells = start.cells.slice()
  const steps = offsets(start.width)
  let { player, pushes, loose } = start
  for (let i = 0; i < moves.length; i++) {
    const direction = directionOf(moves[i])
    if (direction < 0) throw new InputError(msg('sokoban.move.notLetter', moveValues(start.moves + i, moves[i])))
    const next = player + steps[direction]
    const beyond = next + steps[direction]
    if (cells[next] & WALL) throw new InputError(msg('sokoban.move.intoWall', moveValues(start.moves + i, moves[i])))
    const pushing = (cells[next] & BOX) !== 0
    if (pushing) {
      if (cells[beyond] & (WALL | BOX))
        throw new InputError(msg('sokoban.move.blockedBox', moveValues(start.moves + i, moves[i])))
      cells[next] ^= BOX
      cells[beyond] ^= BOX
      loose += (cells[next] & GOAL ? 1 : 0) - (cells[beyond] & GOAL ? 1 : 0)
      pushes++
    }
    cells[player] ^= PLAYER
    cells[next] ^= PLAYER
    phases?.push(
      pushing ? phaseOfStep('push', cells, [player, next, beyond]) : phaseOfStep('walk', cells, [player, next]),
    )
    player = next
  }
  return { ...start, cells, player, moves: start.moves + moves.length, pushes, loose }
}

/** Whatever stood on each cell of `line` has moved to the next one. */
export function phaseOfStep(kind: 'walk' | 'push' | 'pull', cells: Uint8Array, line: number[]): Phase {
  return {
    kind,
    from: line.slice(0, -1),
    to: line.slice(1),
    changed: line,
    values: line.map((cell) => cells[cell]),
  }
}
