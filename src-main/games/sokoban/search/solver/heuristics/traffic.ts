import { BOX, type Board } from '../../../board/board'
import type { SearchDirection } from '../../../board/search-direction'

/** Counts the boxes that need each square, to move over or to be moved from, on their shortest ways to a target. */
export class Traffic {
  /** By square: from 0 to 3, for the boxes as they start. */
  readonly grades: Uint8Array
  /** By square, for the position last counted: how many need it, and 1 if its box alone is in the way of another. */
  readonly users: Int32Array
  readonly isSoleObstacle: Uint8Array
  /** By the square of a box, how many boxes are in its way. */
  readonly obstacles: Uint8Array
  /** By square: where a box goes next, or 0, and the other square that must be free for that. */
  private readonly next: Int32Array
  private readonly room: Int32Array

  constructor(private readonly direction: SearchDirection) {
    const { level, sources, nearness, boxSteps, roomSteps } = direction
    this.users = level.perSquare()
    this.next = level.perSquare()
    this.room = level.perSquare()
    this.isSoleObstacle = level.flags([])
    this.obstacles = level.flags([])
    for (const box of level.floor) {
      const side = boxSteps.findIndex(
        (step, side) => nearness[box + step] < nearness[box] && !level.isWall[box + roomSteps[side]],
      )
      if (side < 0) continue
      this.next[box] = box + boxSteps[side]
      this.room[box] = box + roomSteps[side]
    }
    for (const box of sources) this.addWay(box, 1)
    this.grades = Uint8Array.from(this.users, (count) => (count < 2 ? count : count * 4 < sources.length ? 2 : 3))
  }

  count(board: Board): void {
    const { next, room } = this
    const { cells } = board
    this.users.fill(0)
    this.isSoleObstacle.fill(0)
    for (let i = 0; i < board.count; i++) {
      const box = board.boxes[i]
      let obstacles = 0
      let last = box
      this.addWay(box, 1)
      for (let square = box; next[square] !== 0 && obstacles < 3; square = next[square]) {
        const blocked = cells[next[square]] === BOX ? next[square] : room[square]
        if (cells[blocked] !== BOX || blocked === box || blocked === last) continue
        obstacles++
        last = blocked
      }
      this.obstacles[box] = obstacles
      if (obstacles === 1) this.isSoleObstacle[last] = 1
    }
  }

  /** Adds `change` to the users of each square on the way of one box. */
  addWay(box: number, change: number): void {
    const { next, room, users } = this
    const { pulls, nearness, level } = this.direction
    if (next[box] === 0) return
    for (let square = box, before = 0; next[square] !== 0; before = square, square = next[square]) {
      users[next[square]] += change
      // Along a straight, the player only needs squares that the box does.
      if (room[square] !== (pulls ? next[next[square]] : before)) users[room[square]] += change
    }
    level.meter.spend(Math.min(nearness[box], level.size) >> 1)
  }
}
