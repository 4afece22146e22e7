export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word)
}

export function wordsFor(bits: number): number {
  return (bits + 31) >> 5
}

export function setBit(words: Int32Array, bit: number, offset: number = 0): void {
  words[offset + (bit >> 5)] |= 1 << bit
}

export function hasBit(words: Int32Array, bit: number, offset: number = 0): boolean {
  return (words[offset + (bit >> 5)] & (1 << bit)) !== 0
}

/** The size of the intersection of two sets of one length. */
export function countShared(first: Int32Array, second: Int32Array): number {
  let shared = 0
  for (let word = 0; word < first.length; word++) shared += countBits(first[word] & second[word])
  return shared
}
