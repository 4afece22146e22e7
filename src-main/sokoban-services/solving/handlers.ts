import { z } from 'zod'
import type { SolverRequests } from '@shared/games/sokoban/ipc/solver'
import { METRICS } from '@shared/games/sokoban/metric'
import { SOLVER_TASKS } from '@shared/games/sokoban/solver'
import { MAX_SIDE } from '@shared/games/sokoban/squares'
import { handler, noInput, type Handlers } from '../../app/handler'
import type { Services } from '../../app/services'

const DAY_SECONDS = 86_400

const id = z.string().max(100)
const level = z.object({
  rows: z.array(z.string().max(MAX_SIDE)).max(MAX_SIDE),
  title: z.string(),
  author: z.string().optional(),
  packTitle: z.string().optional(),
  number: z.int().optional(),
})
const order = z.object({
  target: z.union([z.object({ pack: id }), z.object({ level, solution: id.optional() })]),
  task: z.enum(SOLVER_TASKS),
  metric: z.enum(METRICS),
  seconds: z.number().positive().max(DAY_SECONDS),
})

export function solverHandlers({ solver }: Services): Handlers<SolverRequests> {
  return {
    startSolver: handler(order, (order) => solver.start(order)),
    cancelSolverRun: handler(z.int(), (run) => solver.cancel(run)),
    dismissSolverRun: handler(z.int(), (run) => solver.dismiss(run)),
    listSolverRuns: handler(noInput, () => solver.runs),
    listSolverResults: handler(z.int(), (run) => solver.resultsOf(run)),
  }
}
