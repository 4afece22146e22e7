import { defineCommands } from '../../../input/command'

/** For the level on the board. */
export const SOLVER_COMMANDS = defineCommands('solver', {
  optimise: { label: 'solver.command.optimise', menu: 'Tools', group: 5, keys: ['o'] },
  solveOptimally: { label: 'solver.command.prove', menu: 'Tools', group: 5, keys: ['Shift+o'] },
  solvePack: { label: 'solver.command.pack', menu: 'Tools', group: 5 },
})

/** On every screen, while the solver has something to show. */
export const SOLVER_RUN_COMMANDS = defineCommands('solverRuns', {
  cancelSolver: { label: 'solver.command.cancel', menu: 'Tools', group: 6 },
  dismissSolver: { label: 'solver.command.dismiss', menu: 'Tools', group: 6 },
})
