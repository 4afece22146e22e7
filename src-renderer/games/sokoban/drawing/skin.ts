import type { Pen } from './pen'

/** Whether there is a wall at an offset of -1, 0 or 1 each way from the tile being drawn. */
export type WallsAround = (dx: number, dy: number) => boolean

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
  wall(pen: Pen, walls: WallsAround): void
  box(pen: Pen, onGoal: boolean): void
  player(pen: Pen, pose: Pose): void
}
