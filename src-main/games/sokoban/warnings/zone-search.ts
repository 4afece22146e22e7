import { BOX, GOAL, offsets, WALL } from '@shared/games/sokoban/squares'
import type { Position } from '../rules/position'

interface ZoneState {
  boxes: number[]
  player: number
}

// What a cell is in the state being examined.
const OUTSIDE = 0
const UNREACHED = 1
const REACHED = 2
const OCCUPIED = 3

/**
 * Searches an easier puzzle than the level: only one zone's boxes exist, the player can be anywhere outside it, a box
 * pushed out of it vanishes, and merely setting foot in its corral wins. If even that cannot be won, nor can the level.
 */
export class ZoneSearch {
  /** How many have been examined, over all zones. */
  positions = 0
  private readonly steps: number[]
  private readonly squares: Uint8Array

  constructor(
    private readonly position: Position,
    private readonly dead: Uint8Array,
  ) {
    this.steps = offsets(position.width)
    this.squares = new Uint8Array(position.cells.length)
  }

  /** The boxes that cannot be pushed clear, if at most `limit` positions prove that the puzzle cannot be won. */
  culprits(corral: number[], zone: number[], limit: number): number[] | undefined {
    const { squares, steps } = this
    const { cells, player } = this.position
    squares.fill(OUTSIDE)
    for (const cell of zone) squares[cell] = UNREACHED
    const doors = zone.filter((cell) => steps.some((step) => this.canStand(cell + step)))

    const queue: ZoneState[] = [{ boxes: zone.filter((cell) => cells[cell] & BOX), player }]
    const seen = new Set<string>()
    let stuck: number[] | undefined
    for (const state of queue) {
      // A cell's index is below 2 ** 16, so it fits one character.
      const key = String.fromCharCode(state.player, ...state.boxes)
      if (seen.has(key)) continue
      this.positions++
      if (seen.add(key).size > limit) return undefined
      this.layOut(state, zone, doors)
      if (this.isWon(state, corral)) return undefined
      const successors = this.successors(state)
      if (successors.every((next) => next.boxes.length === state.boxes.length)) stuck ??= state.boxes
      queue.push(...successors)
    }
    return stuck
  }

  private canStand(cell: number): boolean {
    return this.squares[cell] === REACHED || (this.squares[cell] === OUTSIDE && !(this.position.cells[cell] & WALL))
  }

  private layOut({ boxes, player }: ZoneState, zone: number[], doors: number[]): void {
    const { squares, steps } = this
    for (const cell of zone) squares[cell] = UNREACHED
    for (const box of boxes) squares[box] = OCCUPIED
    const open = [player, ...doors]
    for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
      if (squares[cell] !== UNREACHED) continue
      squares[cell] = REACHED
      for (const step of steps) open.push(cell + step)
    }
  }

  private isWon({ boxes }: ZoneState, corral: number[]): boolean {
    const isGoal = (cell: number): boolean => (this.position.cells[cell] & GOAL) !== 0
    if (corral.some((cell) => this.squares[cell] === REACHED)) return true
    return boxes.every(isGoal) && corral.every((cell) => !isGoal(cell) || this.squares[cell] === OCCUPIED)
  }

  private successors({ boxes, player }: ZoneState): ZoneState[] {
    const successors: ZoneState[] = []
    for (const [index, box] of boxes.entries()) {
      for (const step of this.steps) {
        const landing = box + step
        const isBlocked = this.position.cells[landing] & WALL || this.squares[landing] === OCCUPIED
        if (isBlocked || this.dead[landing] || !this.canStand(box - step)) continue
        // Being rid of a box is at least as good as anything else, so nothing else needs trying.
        if (this.squares[landing] === OUTSIDE) return [{ boxes: boxes.toSpliced(index, 1), player }]
        successors.push({ boxes: boxes.with(index, landing), player: box })
      }
    }
    return successors
  }
}
