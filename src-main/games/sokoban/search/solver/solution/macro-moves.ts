import { lowestBit } from '../../../../lib/bits'
import type { Board } from '../../../board/board'
import type { SearchSpace } from '../search-space'

/** One box moved from one square to another, leaving the player able to walk to its `side`. */
export interface MacroMove {
  from: number
  to: number
  side: number
}

/** The macro moves from the start to the position where the two searches met, and on along the pulls, reversed. */
export function macroMovesThrough(forward: SearchSpace, backward: SearchSpace, met: Board): MacroMove[] {
  const pushed = forward.table.lineTo(forward.table.find(met)).filter((node) => forward.table.from(node) !== 0)
  const pulled = backward.table.lineTo(backward.table.find(met)).slice(1).reverse()
  return [
    ...macroMovesInto(forward, pushed),
    ...pulled.map((node) =>
      moveInto(backward, backward.table.parent(node), backward.table.to(node), backward.table.from(node)),
    ),
  ]
}

/** The move that first led to each node. */
export function macroMovesInto(space: SearchSpace, nodes: readonly number[]): MacroMove[] {
  return nodes.map((node) => moveInto(space, node, space.table.from(node), space.table.to(node)))
}

function moveInto(space: SearchSpace, node: number, from: number, to: number): MacroMove {
  space.load(node)
  return { from, to, side: lowestBit(space.board.reachedSides(to)) }
}

/** Makes a macro move on the explored board, with its fewest pushes. Returns its index in the list of moves, or -1. */
export function makeMacroMove({ board, moves }: SearchSpace, { from, to, side }: MacroMove): number {
  moves.generateFor(from)
  const move = moves.indexOf(from, to, side)
  if (move < 0) return move
  board.move(from, to)
  board.explore(to + board.level.steps[side])
  return move
}

/** The single pushes of a solution, with the fewest for each macro move. */
export function pushesOf(space: SearchSpace, solution: readonly MacroMove[]): number[] {
  const { board, moves } = space
  const { level } = board
  board.load(level.setOf(level.boxes))
  board.explore(level.player)
  return solution.flatMap((macroMove) => {
    const pushes: number[] = []
    for (let move = makeMacroMove(space, macroMove); move >= 0; move = moves.previous[move]) {
      pushes.push((moves.to[move] + level.steps[moves.side[move]]) * 4 + moves.side[move])
    }
    return pushes.reverse()
  })
}
