const VERSION = 0
const LENGTH = 1
const HEADER_BYTES = 8

/** Latin-1 text that one thread posts and busy workers read, without waiting for each other. */
export class SharedBest {
  private readonly header: Int32Array
  private readonly text: Buffer
  private lastRead = 0

  static withRoomFor(length: number): SharedBest {
    return new SharedBest(new SharedArrayBuffer(HEADER_BYTES + length))
  }

  constructor(readonly memory: SharedArrayBuffer) {
    this.header = new Int32Array(memory, 0, 2)
    this.text = Buffer.from(memory, HEADER_BYTES)
  }

  /** Text that does not fit is dropped. The version is odd while it is being written. */
  post(text: string): void {
    if (text.length > this.text.length) return
    Atomics.add(this.header, VERSION, 1)
    Atomics.store(this.header, LENGTH, this.text.write(text, 'latin1'))
    Atomics.add(this.header, VERSION, 1)
  }

  /** The latest text, if this reader has not had it. */
  read(): string | undefined {
    const version = Atomics.load(this.header, VERSION)
    if (version === this.lastRead || version % 2 === 1) return undefined
    const text = this.text.toString('latin1', 0, Atomics.load(this.header, LENGTH))
    if (Atomics.load(this.header, VERSION) !== version) return undefined
    this.lastRead = version
    return text
  }
}
