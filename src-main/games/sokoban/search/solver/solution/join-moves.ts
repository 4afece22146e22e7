import type { SearchSpace } from '../search-space'
import { makeMacroMove, type MacroMove } from './macro-moves'

/** A position along a solution. */
interface Checkpoint {
  boxes: Int32Array
  player: number
}

/** Some tens of milliseconds. The optimiser is there for more. */
const MOST_WORK = 2_000_000

/** Removes detours: joins two macro moves of a box into one, made at the time of either, wherever that still works. */
export function joinMoves(space: SearchSpace, solution: readonly MacroMove[]): MacroMove[] {
  const { board, moves } = space
  const { level } = board
  const line = [...solution]
  const lastWork = level.meter.work + MOST_WORK
  for (let before = Infinity; line.length < before;) {
    before = line.length
    let checkpoint = { boxes: level.setOf(level.boxes), player: level.player }
    for (let first = 0; first < line.length && level.meter.work < lastWork;) {
      if (join(space, checkpoint, line, first)) continue
      const { from, to, side } = line[first]
      play(space, checkpoint, [line[first]])
      // The side of the last push is the one most likely to be free when the moves around it change.
      line[first++] = { from, to, side: moves.side[moves.indexOf(from, to, side)] }
      checkpoint = { boxes: board.set.slice(), player: board.player }
    }
  }
  return line
}

/** Tries to join the move at `first`, which is made from `checkpoint`, with the next of its box. */
function join(space: SearchSpace, checkpoint: Checkpoint, line: MacroMove[], first: number): boolean {
  const second = line.findIndex(({ from }, index) => index > first && from === line[first].to)
  if (second < 0) return false
  const between = line.slice(first + 1, second)
  const joined = { ...line[second], from: line[first].from }
  const pushes = play(space, checkpoint, line.slice(first, second + 1))
  const { player } = space.board
  const choices = [
    [...between, joined],
    [joined, ...between],
  ]
  // A level that starts with every box on a goal still needs a push.
  if (joined.from === joined.to && line.length > 2) choices.unshift(between)
  const mayEndAnywhere = second === line.length - 1 && space.board.level.start.finish === undefined
  const choice = choices.find(
    (option) => play(space, checkpoint, option) <= pushes && (mayEndAnywhere || space.board.player === player),
  )
  if (choice) line.splice(first, second + 1 - first, ...choice)
  return choice !== undefined
}

/** The pushes that some moves take from `checkpoint`, or infinity if one cannot be made. */
function play(space: SearchSpace, { boxes, player }: Checkpoint, line: readonly MacroMove[]): number {
  space.board.load(boxes)
  space.board.explore(player)
  let pushes = 0
  for (const macroMove of line) {
    const move = makeMacroMove(space, macroMove)
    if (move < 0) return Infinity
    pushes += space.moves.length[move]
  }
  return pushes
}
