<script lang="ts">
  import { untrack } from 'svelte'
  import type { Metric } from '@shared/games/sokoban/metric'
  import type { SolverTask } from '@shared/games/sokoban/solver'
  import { isInputError } from '@shared/errors'
  import { api } from '../../../bridge'
  import { setting } from '../../../state/settings.svelte'
  import Button from '../../../ui/Button.svelte'
  import Choice from '../../../ui/Choice.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import type { SolverRequest } from './request.svelte'

  let { request, onclose }: { request: SolverRequest; onclose: () => void } = $props()

  const TASKS: { value: SolverTask; label: string }[] = [
    { value: 'solve', label: 'Solve' },
    { value: 'optimise', label: 'Optimise' },
    { value: 'prove', label: 'Find the shortest' },
  ]
  const HELP: Record<SolverTask, string> = {
    solve: 'Finds a solution where there is none yet.',
    optimise: 'Shortens a solution that is already there. More time gives a shorter one.',
    prove: 'Proves that nothing is shorter. This is often out of reach on a large level.',
  }
  const MEASURES: { value: Metric; label: string }[] = [
    { value: 'moves', label: 'Fewest moves' },
    { value: 'pushes', label: 'Fewest pushes' },
  ]
  const TIMES = [
    { value: 2, label: '2 seconds' },
    { value: 10, label: '10 seconds' },
    { value: 60, label: '1 minute' },
    { value: 600, label: '10 minutes' },
    { value: 3600, label: '1 hour' },
  ]

  const metric = setting<Metric>('sokoban.solverMetric', 'moves')
  const seconds = setting('sokoban.solverSeconds', 10)
  let task = $state(untrack(() => request.task))
  let refusal = $state.raw<{ task: SolverTask; message: string }>()
  const isPack = $derived('pack' in request.target)

  async function start(): Promise<void> {
    const order = { target: $state.snapshot(request.target), task, metric: metric.value, seconds: seconds.value }
    try {
      await api.solver.start(order)
      onclose()
    } catch (error) {
      if (!isInputError(error)) throw error
      refusal = { task: order.task, message: error.message }
    }
  }
</script>

<Dialog title="Solver: {request.title}" {onclose} onsubmit={start}>
  <Choice
    label="Task"
    options={TASKS}
    help={HELP[task]}
    problem={refusal?.task === task ? refusal.message : undefined}
    bind:value={task}
  />
  {#if task !== 'solve'}<Choice label="Aim for" options={MEASURES} bind:value={metric.value} />{/if}
  <Choice label={isPack ? 'Time for each level' : 'Time'} options={TIMES} bind:value={seconds.value} />
  <p class="soft small">
    You can play meanwhile. Results are kept beside your own bests, and do not count as solved by you.
  </p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" data-autofocus>Start</Button>
  {/snippet}
</Dialog>
