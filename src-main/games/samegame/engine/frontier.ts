import { Crowding } from './crowding'
import type { LayerShape } from './evaluation'
import { SUMMARY, COLUMN_WORDS, hashColumn, unlikeRows } from './packed'

const NONE = -1
/** Layers this near to the one being expanded hold the beam's full width; those beyond hold ever less. */
const FULL_LAYERS = 3
/** Boards with more tiles than this cost more to expand and are evaluated less accurately, so fewer of them are kept. */
const FULL_WIDTH_TILES = 80
/** A layer is cut back to its width once it has grown to this many times as much. */
const OVERFLOW = 1.5
/** Added to each layer's limit, so that small layers are cut less often. */
const SLACK = 2
/** What a slot takes besides its board. */
const SLOT_BYTES = 64

/**
 * The boards waiting to be expanded, in one layer for each number of tiles left. Boards in a layer compare fairly,
 * and two ways to one board always meet in it. A layer keeps its boards of highest worth, each in a slot of one pool.
 */
export class Frontier {
  readonly boards: Int32Array
  /** By slot. `step` and `move` say how the board was reached. */
  readonly points: Int32Array
  readonly step: Int32Array
  readonly move: Int32Array
  /** By layer, the worth that a board must beat to be admitted. */
  readonly threshold: Float64Array
  /** False once a board has been dropped for lack of room. */
  complete = true
  /** The slot in which to write a board before offering it. */
  spare = 0

  private readonly worth: Float64Array
  private readonly hash: Int32Array
  /** Links a slot to the next with the same hash bucket, or to the next free one. */
  private readonly next: Int32Array
  private readonly chains: Int32Array
  private readonly layers: number[][]
  private readonly widths: Int32Array
  /** By place in the layer being cut. */
  private readonly merits: Float64Array
  private readonly ranking: Float64Array
  private readonly crowding?: Crowding
  private free = NONE
  private neverUsed = 1
  private current: number

  constructor(
    readonly boardWords: number,
    tiles: number,
    width: number,
    { taper, crowdingPenalty }: LayerShape,
    gathered: number,
    private readonly salt: number,
  ) {
    const slots = slotsNeeded(tiles, width)
    this.boards = new Int32Array(slots * boardWords)
    this.points = new Int32Array(slots)
    this.step = new Int32Array(slots)
    this.move = new Int32Array(slots)
    this.worth = new Float64Array(slots)
    this.hash = new Int32Array(slots)
    this.next = new Int32Array(slots)
    this.chains = new Int32Array(2 ** Math.ceil(Math.log2(slots))).fill(NONE)
    this.layers = Array.from({ length: tiles + 1 }, () => [])
    this.widths = Int32Array.from(this.layers, (_, left) =>
      Math.ceil(width * Math.min(1, FULL_WIDTH_TILES / left) ** taper),
    )
    this.threshold = new Float64Array(tiles + 1).fill(-Infinity)
    this.merits = new Float64Array(layerLimit(width, 0))
    this.ranking = new Float64Array(this.merits.length)
    if (crowdingPenalty > 0) this.crowding = new Crowding(slots, this.merits.length, gathered, crowdingPenalty)
    this.current = tiles
  }

  /** About how much memory each unit of width takes. */
  static bytesPerWidth(boardWords: number, tiles: number): number {
    const wide = 1000
    return (slotsNeeded(tiles, wide) / wide) * (boardWords * 4 + SLOT_BYTES)
  }

  /** Admits the board in the spare slot. If it is there already, the way to it with more points is kept. */
  offer(tiles: number, worth: number, points: number, step: number, move: number): void {
    const hash = this.hashOf(this.spare)
    const chain = hash & (this.chains.length - 1)
    let slot = this.chains[chain]
    while (slot !== NONE && !(this.hash[slot] === hash && this.isSpareBoard(slot))) slot = this.next[slot]
    if (slot !== NONE && this.points[slot] >= points) return
    const isNew = slot === NONE
    if (isNew) {
      slot = this.spare
      this.hash[slot] = hash
      this.crowding?.note(slot, this.boards, this.boardWords)
      this.next[slot] = this.chains[chain]
      this.chains[chain] = slot
      this.spare = this.allocate()
    }
    // The hash breaks ties, in a different way for each salt.
    this.worth[slot] = worth + hash / 2 ** 32
    this.points[slot] = points
    this.step[slot] = step
    this.move[slot] = move
    const distance = this.current - tiles
    if (isNew && this.layers[tiles].push(slot) >= layerLimit(this.widths[tiles], distance)) this.cut(tiles, distance)
  }

  /** The slots of a layer, valid until the next call. Layers are taken in order, from the most tiles down. */
  take(tiles: number): readonly number[] {
    if (tiles < this.current) {
      for (const slot of this.layers[this.current]) this.release(slot)
      this.layers[this.current] = []
    }
    this.current = tiles
    this.cut(tiles, 0)
    return this.layers[tiles]
  }

  private cut(tiles: number, distance: number): void {
    const { merits, ranking, worth } = this
    const layer = this.layers[tiles]
    const keep = layerWidth(this.widths[tiles], distance)
    if (layer.length <= keep) return
    for (let i = 0; i < layer.length; i++) merits[i] = worth[layer[i]]
    this.crowding?.penalise(layer, merits)
    ranking.set(merits.subarray(0, layer.length))
    const least = ranking.subarray(0, layer.length).sort()[layer.length - keep]
    let kept = 0
    for (let i = 0; i < layer.length; i++) {
      if (merits[i] >= least && kept < keep) layer[kept++] = layer[i]
      else this.release(layer[i])
    }
    layer.length = kept
    this.threshold[tiles] = least
    this.complete = false
  }

  private allocate(): number {
    const slot = this.free
    if (slot === NONE) return this.neverUsed++
    this.free = this.next[slot]
    return slot
  }

  private release(slot: number): void {
    const { chains, next } = this
    const chain = this.hash[slot] & (chains.length - 1)
    if (chains[chain] === slot) chains[chain] = next[slot]
    else {
      let before = chains[chain]
      while (next[before] !== slot) before = next[before]
      next[before] = next[slot]
    }
    next[slot] = this.free
    this.free = slot
  }

  private hashOf(slot: number): number {
    const { boards, boardWords } = this
    let hash = this.salt
    for (let at = slot * boardWords; at < (slot + 1) * boardWords && boards[at + SUMMARY] !== 0; at += COLUMN_WORDS) {
      hash = hashColumn(boards, at, hash)
    }
    return hash
  }

  /** Boards are compared in full, so that a hash collision cannot make a proof wrong. */
  private isSpareBoard(slot: number): boolean {
    const { boards, boardWords } = this
    const offset = (this.spare - slot) * boardWords
    for (let at = slot * boardWords; at < (slot + 1) * boardWords; at += COLUMN_WORDS) {
      if (boards[at + SUMMARY] !== boards[at + offset + SUMMARY]) return false
      if (boards[at + SUMMARY] === 0) break
      if (unlikeRows(boards, at, at + offset) !== 0) return false
    }
    return true
  }
}

function layerWidth(width: number, distance: number): number {
  return distance <= FULL_LAYERS ? width : Math.ceil((width * FULL_LAYERS) / distance)
}

function layerLimit(width: number, distance: number): number {
  return Math.ceil(layerWidth(width, distance) * OVERFLOW) + SLACK
}

function slotsNeeded(tiles: number, width: number): number {
  let slots = 2
  for (let distance = 0; distance <= tiles; distance++) slots += layerLimit(width, distance)
  return slots
}
