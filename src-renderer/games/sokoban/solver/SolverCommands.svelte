<script lang="ts">
  import type { LevelInPlay } from '@shared/games/sokoban/play'
  import type { SolverTask } from '@shared/games/sokoban/solver'
  import { useCommands } from '../../../input/live-commands.svelte'
  import { SOLVER_COMMANDS } from './commands'
  import { askSolver } from './request.svelte'

  /** `solution` is the ID of the stored solution that is being watched, which is then the one to optimise. */
  let { level, solution }: { level: LevelInPlay; solution?: string } = $props()

  function askForLevel(task: SolverTask): void {
    const { rows, title, author, packTitle, number } = level
    askSolver({ target: { level: { rows, title, author, packTitle, number }, solution }, title, task })
  }

  useCommands(SOLVER_COMMANDS, {
    optimise: () => askForLevel('optimise'),
    solveOptimally: () => askForLevel('prove'),
    solvePack: {
      disabledBecause: () => !level.place && 'disabled.notInPack',
      run: () =>
        level.place && askSolver({ target: { pack: level.place.pack }, title: level.packTitle ?? '', task: 'solve' }),
    },
  })
</script>
