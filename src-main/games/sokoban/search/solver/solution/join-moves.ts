import type { SearchSpace } from '../search-space'
import { makeMacroMove, type MacroMove } from './macro-moves'

/** A position along a solution. */
interface Checkpoint {
  boxes: Int32Array
  player: number
}

/** Some tens of milliseconds. The optimiser is there for more. */
const MOST_WORK = 2_000_000

/** Cuts a search's detours: joins a box's two hauls into one, made at the time of either, wherever that still works. */
export function tidy(space: SearchSpace, solution: readonly MacroMove[]): MacroMove[] {
  const { board, moves } = space
  const { level } = board
  const hauls = [...solution]
  const lastWork = level.meter.work + MOST_WORK
  for (let before = Infinity; hauls.length < before;) {
    before = hauls.length
    let checkpoint = { boxes: level.setOf(level.boxes), player: level.player }
    for (let first = 0; first < hauls.length && level.meter.work < lastWork;) {
      if (join(space, checkpoint, hauls, first)) continue
      const { from, to, side } = hauls[first]
      play(space, checkpoint, [hauls[first]])
      // The side of the last push is the one most likely to be free when the hauls around it change.
      hauls[first++] = { from, to, side: moves.side[moves.indexOf(from, to, side)] }
      checkpoint = { boxes: board.set.slice(), player: board.player }
    }
  }
  return hauls
}

/** Tries to join the haul at `first`, which is made from `checkpoint`, with the next of its box. */
function join(space: SearchSpace, checkpoint: Checkpoint, hauls: MacroMove[], first: number): boolean {
  const second = hauls.findIndex(({ from }, index) => index > first && from === hauls[first].to)
  if (second < 0) return false
  const between = hauls.slice(first + 1, second)
  const joined = { ...hauls[second], from: hauls[first].from }
  const pushes = play(space, checkpoint, hauls.slice(first, second + 1))
  const { player } = space.board
  const choices = [
    [...between, joined],
    [joined, ...between],
  ]
  // A level that starts with every box on a goal still needs a push.
  if (joined.from === joined.to && hauls.length > 2) choices.unshift(between)
  const isLast = second === hauls.length - 1
  const choice = choices.find(
    (line) => play(space, checkpoint, line) <= pushes && (isLast || space.board.player === player),
  )
  if (choice) hauls.splice(first, second + 1 - first, ...choice)
  return choice !== undefined
}

/** The pushes that hauls take from `checkpoint`, or infinity if one cannot be made. */
function play(space: SearchSpace, { boxes, player }: Checkpoint, hauls: readonly MacroMove[]): number {
  space.board.load(boxes)
  space.board.explore(player)
  let pushes = 0
  for (const haul of hauls) {
    const move = makeMacroMove(space, haul)
    if (move < 0) return Infinity
    pushes += space.moves.length[move]
  }
  return pushes
}
