import type { Objective } from '@shared/games/sokoban/measures'
import type { Level } from '../../board/level'
import { afterPush } from '../../board/placements'
import { NO_PUSH } from './segment'

/**
 * Box lines and box changes both count runs of pushes. A push goes on with a run if it is made from the placement that
 * the last one left: on the same square and side for a line, and on the same square for a box. These are the bits of a
 * placement to compare.
 */
export const RUN_MASKS: Record<Objective, number> = { moves: 0, pushes: 0, boxLines: ~0, boxChanges: ~3 }

/** The placement that a push leaves, for `newRuns`. */
export function placementLeftBy(level: Level, push: number): number {
  return push === NO_PUSH ? NO_PUSH : afterPush(level, push)
}

/** 1 if `push` starts a run, and otherwise 0. */
export function newRuns(left: number, push: number, mask: number): number {
  return push !== NO_PUSH && ((left ^ push) & mask) !== 0 ? 1 : 0
}
