import { lowestBit, setBit, wordsFor } from '../../../../lib/bits'
import { FREE, type Board } from '../../../board/board'
import { leastOverSides, UNREACHABLE } from '../../../board/lone-box'
import type { MacroMoves } from '../../../board/macro-moves'
import type { SearchDirection } from '../../../board/search-direction'
import { KEPT, WANTED, type Stage, type Step } from './plan'

const NONE = -1
/** The time for each position grows with the square of the boxes. */
const MOST_BOXES = 64

/**
 * Counts the places of a plan that no box will be able to get to when their turn comes, by a largest matching of boxes
 * to places. That many boxes must first be taken elsewhere, often through the goals, to wait there.
 */
export class Shortfall {
  private readonly words: number
  /** By square, the set of places that a box there can fill. Places are numbered from the last of the plan. */
  private readonly feeds: Int32Array
  /** By stage, how many places are left, and the place of each square that it wants. */
  private readonly placesOf = new Map<Stage, { count: number; squares: readonly number[] }>()
  /** The boxes that are not in place, and the place that each is matched with. */
  private readonly boxes: Int32Array
  private readonly placeOf: Int32Array
  private boxCount = 0
  private readonly boxOf: Int32Array
  /** Sets of places: those to be filled, those unmatched, and those that some largest matching leaves unmatched. */
  private readonly needed: Int32Array
  private readonly unmatched: Int32Array
  private readonly short: Int32Array
  private readonly shortWithout: Int32Array
  private readonly tried: Int32Array

  /** Absent for a level with many boxes. */
  static of(direction: SearchDirection, steps: readonly Step[], stages: readonly Stage[]): Shortfall | undefined {
    return direction.targets.length <= MOST_BOXES ? new Shortfall(direction, steps, stages) : undefined
  }

  private constructor(
    { level, loneBox, targets, isTarget }: SearchDirection,
    steps: readonly Step[],
    stages: readonly Stage[],
  ) {
    const words = (this.words = wordsFor(targets.length))
    this.feeds = level.meter.memory.allocate(Int32Array, level.size * words)
    let count = 0
    steps.toReversed().forEach(({ kept, wanted }, index) => {
      if (wanted.length > 0) loneBox.setWalls(kept)
      for (const place of wanted) {
        const distances = loneBox.distancesTo([place])
        for (const square of level.floor) {
          // A box that waits on a target is likely to be in the way.
          if (!isTarget[square] && leastOverSides(distances, square) !== UNREACHABLE)
            setBit(this.feeds, count, square * words)
        }
        count++
      }
      this.placesOf.set(stages[index], { count, squares: wanted })
    })
    this.boxes = new Int32Array(targets.length)
    this.placeOf = this.boxes.slice()
    this.boxOf = this.boxes.slice()
    this.needed = new Int32Array(words)
    this.unmatched = this.needed.slice()
    this.short = this.needed.slice()
    this.shortWithout = this.needed.slice()
    this.tried = this.needed.slice()
  }

  /** Writes the count after each listed move, and last that of the position itself, which is at `stage`. */
  assess(board: Board, moves: MacroMoves, stage: Stage, counts: Int32Array): void {
    const { roles } = stage
    const { short, shortWithout } = this
    const now = (counts[moves.count] = this.match(board, stage))
    short.set(this.unmatched)
    this.spread(short, NONE)
    for (let move = 0, without = 0; move < moves.count; move++) {
      const from = moves.from[move]
      const to = moves.to[move]
      if (move === 0 || from !== moves.from[move - 1]) without = this.leaveOut(from)
      if (roles[from] & (KEPT | WANTED)) counts[move] = now
      else if (roles[to] === WANTED) counts[move] = now + without - (this.isShort(stage, to) ? 1 : 0)
      else counts[move] = now + without - (this.feedsAny(to, shortWithout) ? 1 : 0)
    }
    board.level.meter.spend(moves.count + 2 * board.count * board.count)
  }

  /** The boxes that some largest matching has no place for. */
  spareBoxes(board: Board, stage: Stage): number[] {
    this.match(board, stage)
    this.short.set(this.unmatched)
    return board.boxList().filter((box) => !(stage.roles[box] & (KEPT | WANTED)) && this.leaveOut(box) === 0)
  }

  private isShort(stage: Stage, square: number): boolean {
    const { count, squares } = this.placesOf.get(stage)!
    const place = count - squares.length + squares.indexOf(square)
    return (this.shortWithout[place >> 5] & (1 << place)) !== 0
  }

  /** Returns the number of places left unmatched. */
  private match(board: Board, stage: Stage): number {
    const { needed, unmatched, boxes } = this
    const { count, squares } = this.placesOf.get(stage)!
    needed.fill(0)
    for (let place = 0; place < count; place++) {
      const wanted = place - count + squares.length
      if (wanted < 0 || board.cells[squares[wanted]] === FREE) setBit(needed, place)
    }
    unmatched.set(needed)
    let failures = 0
    this.boxCount = 0
    for (let i = 0; i < board.count; i++) {
      if (stage.roles[board.boxes[i]] & (KEPT | WANTED)) continue
      const box = this.boxCount++
      boxes[box] = board.boxes[i]
      this.placeOf[box] = NONE
      for (let word = 0; word < this.words; word++) this.tried[word] = ~needed[word]
      if (!this.assign(box)) failures++
    }
    return failures
  }

  private assign(box: number): boolean {
    const { feeds, unmatched, tried, words } = this
    const row = this.boxes[box] * words
    for (let word = 0; word < words; word++) {
      const open = feeds[row + word] & unmatched[word]
      if (open === 0) continue
      unmatched[word] ^= open & -open
      return this.give(box, word * 32 + lowestBit(open))
    }
    for (let word = 0; word < words; word++) {
      for (let left; (left = feeds[row + word] & ~tried[word]) !== 0;) {
        tried[word] |= left & -left
        const place = word * 32 + lowestBit(left)
        if (this.assign(this.boxOf[place])) return this.give(box, place)
      }
    }
    return false
  }

  private give(box: number, place: number): true {
    this.boxOf[place] = box
    this.placeOf[box] = place
    return true
  }

  /** Finds `shortWithout` for the board less one box. Returns 1 if that leaves one more place unmatched, or else 0. */
  private leaveOut(square: number): number {
    const { shortWithout, short, boxes, placeOf } = this
    shortWithout.set(short)
    const box = boxes.indexOf(square)
    if (box < 0 || box >= this.boxCount || placeOf[box] === NONE) return 0
    setBit(shortWithout, placeOf[box])
    if (this.spread(shortWithout, box)) return 1
    shortWithout.set(short)
    return 0
  }

  /** Adds the place of each box that could move over to one of `places`. Fails if an unmatched box could. */
  private spread(places: Int32Array, absent: number): boolean {
    const { boxes, placeOf, boxCount } = this
    for (let hasGrown = true; hasGrown;) {
      hasGrown = false
      for (let box = 0; box < boxCount; box++) {
        const place = placeOf[box]
        if (box === absent || (place !== NONE && places[place >> 5] & (1 << place))) continue
        if (!this.feedsAny(boxes[box], places)) continue
        if (place === NONE) return false
        setBit(places, place)
        hasGrown = true
      }
    }
    return true
  }

  private feedsAny(square: number, places: Int32Array): boolean {
    for (let word = 0; word < this.words; word++) if (this.feeds[square * this.words + word] & places[word]) return true
    return false
  }
}
