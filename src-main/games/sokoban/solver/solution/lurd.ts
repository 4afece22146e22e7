import { LURD } from '@shared/games/sokoban/squares'
import { FREE, type Board } from '../board/board'
import type { Space } from '../search/space'
import type { Haul } from './hauls'

/** Spells hauls out as LuRd, each with its fewest pushes and the shortest walks between them. */
export function lurdOf({ board, moves }: Space, hauls: readonly Haul[]): string {
  const { maze } = board
  board.load(maze.setOf(maze.boxes))
  let player = maze.player
  let lurd = ''
  for (const { from, to, side: lastSide } of hauls) {
    board.explore(player)
    moves.generateFor(from)
    const sides: number[] = []
    for (let move = moves.indexOf(from, to, lastSide); move >= 0; move = moves.previous[move])
      sides.push(moves.side[move])
    let box = from
    for (const side of sides.reverse()) {
      lurd += walk(board, player, box + maze.steps[side]) + LURD[side ^ 2].toUpperCase()
      player = box
      box -= maze.steps[side]
      board.move(player, box)
    }
  }
  return lurd
}

function walk({ cells, maze }: Board, start: number, end: number): string {
  const onward = new Map([[end, 0]])
  for (const [square] of onward) {
    if (onward.has(start)) break
    maze.steps.forEach((step, side) => {
      if (cells[square + step] === FREE && !onward.has(square + step)) onward.set(square + step, side ^ 2)
    })
    maze.budget.spend(20)
  }
  let letters = ''
  for (let square = start; square !== end; square += maze.steps[onward.get(square)!])
    letters += LURD[onward.get(square)!]
  return letters
}
