import { LURD } from '@shared/games/sokoban/squares'
import { FREE, type Board } from '../../../board/board'
import type { SearchSpace } from '../search-space'
import type { MacroMove } from './macro-moves'

/** Spells hauls out as LuRd, each with its fewest pushes and the shortest walks between them. */
export function lurdOf({ board, moves }: SearchSpace, hauls: readonly MacroMove[]): string {
  const { level } = board
  board.load(level.setOf(level.boxes))
  let player = level.player
  let lurd = ''
  for (const { from, to, side: lastSide } of hauls) {
    board.explore(player)
    moves.generateFor(from)
    const sides: number[] = []
    for (let move = moves.indexOf(from, to, lastSide); move >= 0; move = moves.previous[move])
      sides.push(moves.side[move])
    let box = from
    for (const side of sides.reverse()) {
      lurd += walk(board, player, box + level.steps[side]) + LURD[side ^ 2].toUpperCase()
      player = box
      box -= level.steps[side]
      board.move(player, box)
    }
  }
  return lurd
}

function walk({ cells, level }: Board, start: number, end: number): string {
  const onward = new Map([[end, 0]])
  for (const [square] of onward) {
    if (onward.has(start)) break
    level.steps.forEach((step, side) => {
      if (cells[square + step] === FREE && !onward.has(square + step)) onward.set(square + step, side ^ 2)
    })
    level.meter.spend(20)
  }
  let letters = ''
  for (let square = start; square !== end; square += level.steps[onward.get(square)!])
    letters += LURD[onward.get(square)!]
  return letters
}
