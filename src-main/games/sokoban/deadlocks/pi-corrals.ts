import { countBits } from '../../lib/bits'
import { BOX, FREE, WALL, type Board } from '../board/board'
import type { SearchDirection } from '../board/search-direction'

const NOT_FORCED = 1 << 30

/**
 * PI-corral pruning. A corral is floor that the player cannot reach, with the boxes that fence it. If it has an empty
 * goal or a box off its goal, and every push that could be its first goes inwards and can be made now, only those pushes need be tried.
 */
export class PiCorrals {
  private readonly allowedSides: Uint8Array
  private readonly pushSides: Uint8Array
  private readonly members: Int32Array
  private size = 0
  /** By square, the last corral of this position that took it in. */
  private readonly corralOf: Uint16Array
  private corral = 0

  constructor(private readonly direction: SearchDirection) {
    const { level } = direction
    this.allowedSides = level.flags([])
    this.pushSides = level.flags([])
    this.members = level.perSquare()
    this.corralOf = new Uint16Array(level.size)
  }

  /**
   * By box square, the sides from which to push; or nothing, if no corral narrows the choice.
   * `mustFill` flags the squares that need a box.
   */
  find(board: Board, mustFill: Uint8Array): Uint8Array | undefined {
    if (this.direction.pulls || !board.hasSealedFloor()) return undefined
    const { allowedSides, corralOf } = this
    const { steps } = this.direction.level
    let fewest = NOT_FORCED
    corralOf.fill(0)
    this.corral = 0
    for (let i = 0; i < board.count && fewest > 0; i++) {
      const box = board.boxes[i]
      for (let side = 0; side < 4; side++) {
        const inside = box - steps[side]
        if (!board.reaches(box + steps[side]) || !board.isSealed(inside) || corralOf[inside] !== 0) continue
        const pushes = this.countPushes(board, inside, mustFill)
        if (pushes >= fewest) continue
        fewest = pushes
        for (let j = 0; j < board.count; j++) {
          const other = board.boxes[j]
          allowedSides[other] = corralOf[other] === this.corral ? this.pushSides[other] : 0
        }
      }
    }
    return fewest === NOT_FORCED ? undefined : allowedSides
  }

  /** Grows a corral from `start`, taking in whatever stands in the way of a push, unless a push leads outwards. */
  private countPushes(board: Board, start: number, mustFill: Uint8Array): number {
    const { members, corralOf } = this
    const { cells } = board
    const { isLive, isTarget, level } = this.direction
    const corral = ++this.corral
    let hasWork = false
    let pushes = 0
    this.size = 0
    this.take(start)
    for (let head = 0; head < this.size; head++) {
      const square = members[head]
      level.meter.spend(2)
      if (cells[square] === FREE) {
        hasWork ||= mustFill[square] === 1
        for (let side = 0; side < 4; side++) {
          if (cells[square + level.steps[side]] !== WALL) this.take(square + level.steps[side])
        }
        continue
      }
      hasWork ||= isTarget[square] === 0
      let sides = 0
      for (let side = 0; side < 4; side++) {
        const behind = square + level.steps[side]
        const ahead = square - level.steps[side]
        if (cells[behind] === WALL || !isLive[ahead] || (cells[ahead] === BOX && corralOf[ahead] === corral)) continue
        if (!board.reaches(behind)) this.take(behind)
        else if (board.reaches(ahead)) return NOT_FORCED
        else {
          this.take(ahead)
          if (cells[ahead] === FREE) sides |= 1 << side
        }
      }
      this.pushSides[square] = sides
      pushes += countBits(sides)
    }
    return hasWork ? pushes : NOT_FORCED
  }

  private take(square: number): void {
    if (this.corralOf[square] === this.corral) return
    this.corralOf[square] = this.corral
    this.members[this.size++] = square
  }
}
