import { CENTRE, REGIONS, type Turn } from '@shared/games/gripple/board'

/**
 * A board in 32 bits, two to a peg. The quadrants are its bytes, clockwise round the board, and each lists its pegs
 * clockwise from the one in the centre. So every turn is a rotation of some of the bits.
 */
export type PackedBoard = number

const CELL_OF_SLOT = [5, 4, 0, 1, 6, 2, 3, 7, 10, 11, 15, 14, 9, 13, 12, 8]
const SHIFT_OF_QUADRANT = [0, 8, 24, 16]
const CENTRE_BITS = 0x03030303

export const WON_BOARD: PackedBoard = 0xffaa5500 | 0
export const TURNS: readonly Turn[] = REGIONS.flatMap((_, region) => [
  { region, clockwise: true },
  { region, clockwise: false },
])

export function pack(pegs: Uint8Array): PackedBoard {
  return CELL_OF_SLOT.reduce((board, cell, slot) => board | (pegs[cell] << (2 * slot)), 0)
}

export function unpack(board: PackedBoard): Uint8Array {
  const pegs = new Uint8Array(CELL_OF_SLOT.length)
  CELL_OF_SLOT.forEach((cell, slot) => (pegs[cell] = (board >>> (2 * slot)) & 3))
  return pegs
}

/** The whole board, a quarter turn clockwise. */
export function rotated(board: PackedBoard): PackedBoard {
  return (board << 8) | (board >>> 24)
}

export function turned(board: PackedBoard, { region, clockwise }: Turn): PackedBoard {
  if (region === CENTRE) {
    const centre = board & CENTRE_BITS
    return (board ^ centre) | (clockwise ? rotated(centre) : (centre >>> 8) | (centre << 24))
  }
  const shift = SHIFT_OF_QUADRANT[region]
  const quadrant = (board >>> shift) & 0xff
  const after = clockwise ? (quadrant << 2) | (quadrant >>> 6) : (quadrant >>> 2) | (quadrant << 6)
  return board ^ ((quadrant ^ (after & 0xff)) << shift)
}
