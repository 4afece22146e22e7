/** The first word counts the words that have been claimed after it. */
const CLAIMED = 0
const BYTES = 2 ** 22

/**
 * Notes, each a list of 32-bit numbers, that any thread may add and every thread reads in one order, without waiting.
 * Each `Notebook` over the same memory has its own place in them.
 */
export class Notebook {
  private readonly words: Int32Array
  private place = 1

  constructor(readonly memory = new SharedArrayBuffer(BYTES)) {
    this.words = new Int32Array(memory)
  }

  get isHalfFull(): boolean {
    return 2 * Atomics.load(this.words, CLAIMED) > this.words.length
  }

  /** A note that does not fit is dropped. Its length is written last, so that no reader sees part of it. */
  write(note: readonly number[]): void {
    const { words } = this
    if (note.length === 0 || Atomics.load(words, CLAIMED) + note.length + 1 >= words.length) return
    const start = 1 + Atomics.add(words, CLAIMED, note.length + 1)
    if (start + note.length >= words.length) return
    words.set(note, start + 1)
    Atomics.store(words, start, note.length)
  }

  /** The next note that this reader has not had. */
  read(): Int32Array | undefined {
    const length = this.place < this.words.length ? Atomics.load(this.words, this.place) : 0
    if (length === 0) return undefined
    this.place += length + 1
    return this.words.subarray(this.place - length, this.place)
  }
}
