import type { SolverTarget, SolverTask } from '@shared/games/sokoban/solver'

export interface SolverRequest {
  target: SolverTarget
  /** The pack's or level's. */
  title: string
  task: SolverTask
}

/** What the solver's dialog is open for. */
export const request = $state<{ open?: SolverRequest }>({})

/** Opens the solver's dialog, on any screen. The work that it starts goes on when the screen changes. */
export function askSolver(asked: SolverRequest): void {
  request.open = asked
}
