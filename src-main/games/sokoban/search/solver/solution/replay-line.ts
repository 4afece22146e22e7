import { BOX } from '../../../board/board'
import { NO_NODE } from '../../position-table'
import type { Line } from '../notes'
import type { SearchSpace } from '../search-space'
import type { MacroMove } from './macro-moves'

/**
 * Enters as much as it can of a line from another search, and returns the nodes. That search may have begun from another
 * position, so a box that cannot make its move goes to a target that the line has no box for, or else stays.
 */
export function replayLine(space: SearchSpace, { player, moves: line }: Line): number[] {
  const { board, moves, direction } = space
  const root = space.roots.find((node) => (space.load(node), board.reaches(player)))
  if (root === undefined) return []
  const ends = new Set(direction.sources)
  for (const { from, to } of line) if (ends.delete(from)) ends.add(to)
  const spareTargets = direction.targets.filter((target) => !ends.has(target))

  const nodes = [root]
  const tryMove = ({ from, to, side }: MacroMove): boolean => {
    const parent = nodes[nodes.length - 1]
    space.load(parent)
    if (board.cells[from] !== BOX) return false
    moves.generateFor(from)
    const move = moves.indexOf(from, to, side)
    const node = move < 0 ? NO_NODE : space.enter(parent, from, to, moves.side[move])
    if (node !== NO_NODE) nodes.push(node)
    return node !== NO_NODE
  }
  for (const move of line) {
    if (tryMove(move) || board.cells[move.from] !== BOX) continue
    spareTargets.some((to) => [0, 1, 2, 3].some((side) => tryMove({ from: move.from, to, side })))
  }
  return nodes
}
