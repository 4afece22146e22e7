import type { Pen } from './pen'

/** Whether there is a wall at an offset of -1, 0 or 1 each way from the tile being drawn. */
export type WallsAround = (dx: number, dy: number) => boolean

export type Corner = readonly [dx: number, dy: number]
export type Piece = 'box' | 'player'
export type Picture = (pen: Pen) => void

export interface Pose {
  /** A direction, in LuRd order. */
  facing: number
  /** Which foot is forward: -1, 1, or 0 when standing. */
  stride: number
  onGoal: boolean
}

export const [LEFT, UP, RIGHT, DOWN] = [0, 1, 2, 3]

export interface Skin extends Art {
  id: string
  name: string
}

/** How a board looks. Each method draws one tile and stays inside it. */
export interface Art {
  /** Stands out against the floor, for the marks that show where things can go. */
  ink: string
  /** `odd` alternates like a chessboard. */
  floor(pen: Pen, odd: boolean, walls: WallsAround): void
  goal(pen: Pen): void
  /** The room's floor has been drawn under `floorCorners`. */
  wall(pen: Pen, walls: WallsAround, floorCorners: readonly Corner[]): void
  box(pen: Pen, onGoal: boolean): void
  player(pen: Pen, pose: Pose): void
  /** What a piece shows in turn when it is picked: off a goal, and then on one. */
  frames?: Record<Piece, Picture[][]>
}
