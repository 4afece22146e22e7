import type { Symmetry } from './symmetry'

/** How the goals stand: in one straight line, one block, any one touching shape, two groups, or a regular pattern. */
export type GoalFigure = 'line' | 'block' | 'touching' | 'two-groups' | 'pattern'

/** Where the boxes begin: off the goals, outside the goals' room, in the layout's symmetry, or nearly all on goals. */
export type Opening = 'off-goals' | 'outside' | 'symmetric' | 'nearly-solved'

export type Range = readonly [min: number, max: number]

/** What a level should be like. The search comes as near to it as its work allows. */
export interface Recipe {
  boxes: number
  floor: Range
  pushes: Range
  /** How many times a box must be left, to be moved again later. */
  parks: number
  symmetry: Symmetry
  goals: GoalFigure
  opening: Opening
  /** The fewest of each that the floor plan should have. */
  rooms: number
  doors: number
  loops: number
  /** The fewest places where a wall is one square thick. */
  partitions?: number
  /** Corners to aim for, if not as few as may be. Without it, small levels all tend to the same few plain rooms. */
  corners?: number
  /** With more, pillars take the place of walls. */
  mostLoops?: number
  /** Holds to the fewest floor squares, even at the price of a looser or less neat layout. */
  isFloorFirm?: boolean
  /** Pulls that the search may make. */
  work: number
}
