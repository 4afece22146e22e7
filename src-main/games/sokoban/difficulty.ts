import { rowsOfGrid } from '@shared/games/sokoban/board'
import { BEYOND_SOLVER, EASIEST, type Difficulty } from '@shared/games/sokoban/difficulty'
import { WorkMeter } from '../lib/work-meter'
import { storedRoom } from './rules/key'
import { positionOfRows, type Position } from './rules/position'
import { solve } from './search/solver/solve'

/** A few seconds at most. The memory is fixed too, because the size of the solver's caches changes its path. */
const WORK_LIMIT = 150_000_000
const MEMORY_BYTES = 2 ** 28

/** That of a level which one push solves. */
const LEAST_EFFORT = 4
const POINTS_PER_DOUBLING = 4

/**
 * Rates a level by the positions that the solver examines, times the runs of pushes in the solution that it finds.
 * Every machine, and every turned or redecorated copy, gets the same. Absent if there is no solution, or if stopped.
 */
export function rateLevel(start: Position, isCancelled: () => boolean, workLimit = WORK_LIMIT): Difficulty | undefined {
  const shouldStop = (): boolean => meter.work >= workLimit || isCancelled()
  const search = { thread: 0, threads: 1, memoryBytes: MEMORY_BYTES, shouldStop, progress: () => {} }
  const meter: WorkMeter = new WorkMeter(search)
  const result = solve(positionOfRows(rowsOfGrid(storedRoom(start))), search, meter)
  if (result.outcome === 'impossible' || isCancelled()) return undefined
  if (result.outcome === 'timeout') return BEYOND_SOLVER
  const effort = meter.positions * result.lurd.match(/[LURD]+/g)!.length
  const points = Math.round(POINTS_PER_DOUBLING * Math.log2(Math.max(1, effort / LEAST_EFFORT)))
  return Math.min(EASIEST + points, BEYOND_SOLVER - 1)
}
