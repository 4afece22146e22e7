import { COLUMN_WORDS, rowsOfCode, SUMMARY } from './packed'

/** A sort key is a worth in steps of this, above a place in the layer. */
const WORTH_STEP = 2 ** -4
const PLACES = 2 ** 24

/**
 * Keeps a layer varied. Many moves commute, so a layer would fill with boards that differ only where it does not matter.
 * Among boards whose gathered colour lies alike, each doubling of rank costs one penalty.
 */
export class Crowding {
  /** By slot, a hash of where the colour lies. */
  private readonly patterns: Int32Array
  /** By the top bits of a pattern. A collision only costs a penalty. */
  private readonly counts: Int32Array
  private readonly keys: Float64Array

  constructor(
    slots: number,
    layerLimit: number,
    private readonly code: number,
    private readonly penalty: number,
  ) {
    this.patterns = new Int32Array(slots)
    this.counts = new Int32Array(2 ** (34 - Math.clz32(layerLimit)))
    this.keys = new Float64Array(layerLimit)
  }

  note(slot: number, boards: Int32Array, boardWords: number): void {
    let hash = 0
    for (let at = slot * boardWords; at < (slot + 1) * boardWords && boards[at + SUMMARY] !== 0; at += COLUMN_WORDS) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ rowsOfCode(boards, at, this.code), 0x9e3779b1)
    }
    this.patterns[slot] = hash
  }

  /** `worths` are by place in the layer. */
  penalise(layer: readonly number[], worths: Float64Array): void {
    const { counts, patterns } = this
    const keys = this.keys.subarray(0, layer.length)
    const shift = Math.clz32(counts.length) + 1
    for (let place = 0; place < keys.length; place++)
      keys[place] = Math.floor(-worths[place] / WORTH_STEP) * PLACES + place
    keys.sort()
    for (let rank = 0; rank < keys.length; rank++) {
      const place = keys[rank] - Math.floor(keys[rank] / PLACES) * PLACES
      worths[place] -= this.penalty * (31 - Math.clz32(++counts[patterns[layer[place]] >>> shift]))
    }
    for (const slot of layer) counts[patterns[slot] >>> shift] = 0
  }
}
