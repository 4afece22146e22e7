import type { Move } from '../../game'

export const SIDE = 4
/** The most turns that any board needs. */
export const MAX_DISTANCE = 16

/** A cell of the grid holds an index into this list. */
export const PEGS = [
  { letter: 'R', name: 'red' },
  { letter: 'Y', name: 'yellow' },
  { letter: 'B', name: 'blue' },
  { letter: 'G', name: 'green' },
] as const

export interface Region {
  /** Selects a variant of a message; never shown. */
  name: 'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight' | 'centre'
  /** Clockwise, from the region's top left. */
  cells: readonly number[]
}

function regionAt(name: Region['name'], corner: number): Region {
  return { name, cells: [corner, corner + 1, corner + SIDE + 1, corner + SIDE] }
}

export const QUADRANTS = [
  regionAt('topLeft', 0),
  regionAt('topRight', 2),
  regionAt('bottomLeft', 8),
  regionAt('bottomRight', 10),
]
/** In the order of the keys 1 to 5. */
export const REGIONS = [...QUADRANTS, regionAt('centre', 5)]
export const CENTRE = QUADRANTS.length

export interface Turn {
  /** An index into `REGIONS`. */
  region: number
  clockwise: boolean
}

export function moveOfTurn({ region, clockwise }: Turn): Move {
  return `${region + 1}${clockwise ? '+' : '-'}`
}

export function turnOfMove(move: Move): Turn | undefined {
  return /^[1-5][+-]$/.test(move) ? { region: Number(move[0]) - 1, clockwise: move[1] === '+' } : undefined
}

export function isOneColour(pegs: ArrayLike<number>, { cells }: Region): boolean {
  return cells.every((cell) => pegs[cell] === pegs[cells[0]])
}
