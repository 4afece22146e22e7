import type { NamedResult, SolverOrder, SolverRun } from '../solver'

export interface SolverRequests {
  /** Returns once the order is queued. What it finds is stored as it goes. */
  startSolver(order: SolverOrder): void
  /** Keeps the best found so far. */
  cancelSolverRun(id: number): void
  dismissSolverRun(id: number): void
  listSolverRuns(): SolverRun[]
  /** What came of each level that the run has finished with, in pack order. */
  listSolverResults(id: number): NamedResult[]
}

export interface SolverEvents {
  solverRunsChanged: SolverRun[]
}
