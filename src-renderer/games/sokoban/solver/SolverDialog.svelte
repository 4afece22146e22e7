<script lang="ts">
  import { untrack } from 'svelte'
  import { isInputError } from '@shared/errors'
  import type { Metric } from '@shared/games/sokoban/metric'
  import { SOLVER_TASKS, type SolverTask } from '@shared/games/sokoban/solver'
  import { t } from '@shared/messages'
  import { api } from '../../../bridge'
  import { setting } from '../../../state/settings.svelte'
  import Button from '../../../ui/Button.svelte'
  import Choice from '../../../ui/Choice.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import type { SolverRequest } from './request.svelte'

  let { request, onclose }: { request: SolverRequest; onclose: () => void } = $props()

  const tasks = SOLVER_TASKS.map((value) => ({ value, label: t(`solver.task.${value}`) }))
  const metrics: { value: Metric; label: string }[] = [
    { value: 'moves', label: t('sokobanGame.goalMoves') },
    { value: 'pushes', label: t('sokobanGame.goalPushes') },
  ]
  const times = [
    { value: 2, label: t('solver.seconds', { count: 2 }) },
    { value: 10, label: t('solver.seconds', { count: 10 }) },
    { value: 60, label: t('solver.minutes', { count: 1 }) },
    { value: 600, label: t('solver.minutes', { count: 10 }) },
    { value: 3600, label: t('solver.hours', { count: 1 }) },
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

<Dialog title={t('solver.title', { title: request.title })} {onclose} onsubmit={start}>
  <Choice
    label={t('solver.task')}
    options={tasks}
    help={t(`solver.help.${task}`)}
    problem={refusal?.task === task ? refusal.message : undefined}
    bind:value={task}
  />
  {#if task !== 'solve'}<Choice label={t('solver.aim')} options={metrics} bind:value={metric.value} />{/if}
  <Choice label={t(isPack ? 'solver.timePerLevel' : 'solver.time')} options={times} bind:value={seconds.value} />
  <p class="soft small">
    {t('solver.note')}
  </p>
  {#snippet actions()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button kind="primary" type="submit" data-autofocus>{t('solver.start')}</Button>
  {/snippet}
</Dialog>
