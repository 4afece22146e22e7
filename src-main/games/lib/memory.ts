/** Thrown instead of allocating past the search's cap. */
export class OutOfMemory extends Error {}

type Block = Int32Array | Uint16Array | Uint8Array | Float64Array
interface BlockType<Kind extends Block> {
  new (length: number): Kind
  BYTES_PER_ELEMENT: number
}

/** An account of the typed arrays that one part of a search holds, drawn from a pool that all parts share. */
export class Memory {
  /** What this account holds. */
  bytes = 0

  constructor(private readonly pool = { freeBytes: Infinity }) {}

  allocate<Kind extends Block>(type: BlockType<Kind>, length: number): Kind {
    const bytes = length * type.BYTES_PER_ELEMENT
    if (bytes > this.pool.freeBytes) throw new OutOfMemory()
    this.charge(bytes)
    return new type(length)
  }

  /** A copy of `block` with room for `length` items. */
  enlarge<Kind extends Block>(block: Kind, length: number): Kind {
    const larger = this.allocate(block.constructor as BlockType<Kind>, length)
    larger.set(block)
    this.release(block)
    return larger
  }

  release(block: Block): void {
    this.charge(-block.byteLength)
  }

  releaseAll(): void {
    this.charge(-this.bytes)
  }

  private charge(bytes: number): void {
    this.bytes += bytes
    this.pool.freeBytes -= bytes
  }
}
