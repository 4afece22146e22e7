import { Heap } from '../../../lib/heap'
import type { Level } from '../../board/level'

/** The fields of a candidate: a push that could be made from one of the layer's positions. */
export const POSITION = 0
export const BOX = 1
export const PUSH = 2
export const STEPS = 3
export const ANCHOR = 4
const FIELDS = 5

/** The positions that a beam search keeps after a given number of pushes, and the candidates for the next layer. */
export class Layer {
  size = 0
  /** Where its first position lies in the search's history. */
  firstNode = 0
  /** By `position * boxCount + box`. */
  readonly placements: Int32Array
  /** By `position * words`: its boxes as a set of squares. */
  readonly sets: Int32Array
  /** By position: the two hashes of its boxes, and the sum of their ranks. */
  readonly keys: Int32Array
  readonly checks: Int32Array
  readonly boxRanks: Float64Array
  readonly candidates: Int32Array
  /** By number of displaced boxes: offsets into `candidates`, the most promising first. */
  readonly queues: Heap[]
  private nextCandidate = 0

  constructor(capacity: number, { boxes, words }: Level, mostDisplaced: number) {
    this.placements = new Int32Array(capacity * boxes.length)
    this.sets = new Int32Array(capacity * words)
    this.keys = new Int32Array(capacity)
    this.checks = new Int32Array(capacity)
    this.boxRanks = new Float64Array(capacity)
    this.candidates = new Int32Array(capacity * boxes.length * 4 * FIELDS)
    this.queues = Array.from({ length: mostDisplaced + 1 }, () => new Heap())
  }

  /** At most: every box can be pushed four ways, and a queue may be half empty. */
  static bytesPerPosition({ boxes, words }: Level): number {
    return 16 + 4 * words + boxes.length * (4 + 4 * (4 * FIELDS + 48))
  }

  get hasCandidates(): boolean {
    return this.nextCandidate > 0
  }

  reset(firstNode: number): void {
    this.firstNode = firstNode
    this.size = this.nextCandidate = 0
    for (const queue of this.queues) queue.size = 0
  }

  /** Adds a push from the newest position. */
  propose(box: number, push: number, steps: number, anchor: number, displaced: number, rank: number): void {
    const { candidates, nextCandidate } = this
    candidates[nextCandidate + POSITION] = this.size - 1
    candidates[nextCandidate + BOX] = box
    candidates[nextCandidate + PUSH] = push
    candidates[nextCandidate + STEPS] = steps
    candidates[nextCandidate + ANCHOR] = anchor
    this.queues[displaced].push(rank, nextCandidate)
    this.nextCandidate += FIELDS
  }
}
