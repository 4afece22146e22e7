<script lang="ts">
  import { isUnderWay, type SolverRun } from '@shared/games/sokoban/solver'
  import { t } from '@shared/messages'
  import { api, on } from '../../../bridge'
  import { useCommands } from '../../../input/live-commands.svelte'
  import { SOLVER_RUN_COMMANDS } from './commands'
  import { request } from './request.svelte'
  import RunCard from './RunCard.svelte'
  import SolverDialog from './SolverDialog.svelte'

  let runs = $state.raw<SolverRun[]>([])
  const underWay = $derived(runs.filter(isUnderWay))
  const finished = $derived(runs.filter((run) => !isUnderWay(run)))

  $effect(() => {
    void api.solver.runs().then((listed) => (runs = listed))
    return on('solverRunsChanged', (changed) => (runs = changed))
  })

  useCommands(SOLVER_RUN_COMMANDS, {
    cancelSolver: {
      disabledBecause: () => underWay.length === 0 && 'disabled.solverIdle',
      run: () => Promise.all(underWay.toReversed().map(({ id }) => api.solver.cancel(id))),
    },
    dismissSolver: {
      disabledBecause: () => finished.length === 0 && 'disabled.noSolverResults',
      run: () => Promise.all(finished.map(({ id }) => api.solver.dismiss(id))),
    },
  })
</script>

{#if request.open}<SolverDialog request={request.open} onclose={() => (request.open = undefined)} />{/if}
{#if runs.length > 0}
  <aside aria-label={t('solver.name')}>
    {#each runs as run (run.id)}<RunCard {run} />{/each}
  </aside>
{/if}

<style>
  aside {
    flex: none;
    max-height: 30vh;
    overflow: auto;
  }
</style>
