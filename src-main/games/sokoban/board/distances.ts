import { lowestBit } from '../../lib/bits'
import { Board } from './board'
import type { Level } from './level'
import { LoneBox } from './lone-box'
import { FREE_SIDES } from './ring'

/** A level whose table of distances to every goal would be larger than this goes without one. */
const MAX_TABLE_ENTRIES = 4_000_000

/** The pushes that take a lone box to the goals, by its placement. They are lower bounds for a box among others. */
export class GoalDistances {
  private readonly loneBox: LoneBox
  private readonly emptyBoard: Board
  /** By the player's square: the placement of a box on each square. */
  private readonly placementsByPlayer = new Map<number, Int32Array>()

  constructor(private readonly level: Level) {
    this.loneBox = new LoneBox(level, false)
    this.emptyBoard = new Board(level)
  }

  /** By `placement * goals + goal`. Absent for a huge level. */
  toEachGoal(): Int32Array | undefined {
    const { goals, floor, size, meter } = this.level
    if (goals.length * Math.max(4 * floor.length, goals.length ** 2) > MAX_TABLE_ENTRIES) return undefined
    const table = meter.memory.allocate(Int32Array, size * 4 * goals.length)
    goals.forEach((square, goal) => {
      const distances = this.loneBox.distancesTo([square])
      for (let placement = 0; placement < size * 4; placement++) {
        table[placement * goals.length + goal] = distances[placement]
      }
    })
    return table
  }

  /** By square: a box's placement there, on the first side that `player` could walk to if there were no other box. */
  placementsFacing(player: number): Int32Array {
    const { level, emptyBoard, placementsByPlayer } = this
    const known = placementsByPlayer.get(player)
    if (known) return known
    if (placementsByPlayer.size * level.size * 4 > level.meter.cacheBytes) placementsByPlayer.clear()
    const placements = new Int32Array(level.size)
    emptyBoard.explore(player, true)
    for (const box of level.floor) {
      for (let sides = FREE_SIDES[level.wallRings[box]]; sides !== 0; sides &= sides - 1) {
        const side = lowestBit(sides)
        // A shortest walk to a nearer square does not pass through the box.
        if (emptyBoard.stepsTo(box + level.steps[side]) > emptyBoard.stepsTo(box)) continue
        placements[box] = box * 4 + lowestBit(this.loneBox.sidesLinkedTo(box * 4 + side))
        break
      }
    }
    placementsByPlayer.set(player, placements)
    return placements
  }
}
