<script lang="ts">
  import { untrack } from 'svelte'
  import { isInputError } from '@shared/errors'
  import { isMetric, OBJECTIVES, type Objective } from '@shared/games/sokoban/measures'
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
  const times = [
    { value: 2, label: t('solver.seconds', { count: 2 }) },
    { value: 10, label: t('solver.seconds', { count: 10 }) },
    { value: 60, label: t('solver.minutes', { count: 1 }) },
    { value: 600, label: t('solver.minutes', { count: 10 }) },
    { value: 3600, label: t('solver.hours', { count: 1 }) },
  ]

  const preferred = setting<Objective>('sokoban.solverMetric', 'moves')
  const seconds = setting('sokoban.solverSeconds', 10)
  let task = $state(untrack(() => request.task))
  let refusal = $state.raw<{ task: SolverTask; message: string }>()
  const isPack = $derived('pack' in request.target)
  const objectives = $derived(task === 'optimise' ? OBJECTIVES : OBJECTIVES.filter(isMetric))
  const aims = $derived(objectives.map((value) => ({ value, label: t(`measures.fewest.${value}`) })))
  const metric = $derived(objectives.find((objective) => objective === preferred.value) ?? 'moves')
  /** What the optimiser has been pointed at, which no other task could keep to. */
  const steering = $derived.by(() => {
    const { solutions = [], range } = 'level' in request.target ? request.target : {}
    if (range) return t('solver.range', { first: range[0], last: range[1], count: range[1] - range[0] + 1 })
    return solutions.length > 1 ? t('solver.together', { count: solutions.length }) : undefined
  })

  async function start(): Promise<void> {
    const order = { target: $state.snapshot(request.target), task, metric, seconds: seconds.value }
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
  {#if steering}
    <p>{steering}</p>
    {#if refusal}<p class="problem" role="alert">{refusal.message}</p>{/if}
  {:else}
    <Choice
      label={t('solver.task')}
      options={tasks}
      help={t(`solver.help.${task}`)}
      problem={refusal?.task === task ? refusal.message : undefined}
      bind:value={task}
    />
  {/if}
  {#if task !== 'solve'}<Choice
      label={t('solver.aim')}
      options={aims}
      bind:value={() => metric, (aim) => (preferred.value = aim)}
    />{/if}
  <Choice label={t(isPack ? 'solver.timePerLevel' : 'solver.time')} options={times} bind:value={seconds.value} />
  <p class="soft small">
    {t('solver.note')}
  </p>
  {#snippet actions()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button kind="primary" type="submit" data-autofocus>{t('solver.start')}</Button>
  {/snippet}
</Dialog>

<style>
  .problem {
    color: var(--bad);
  }
</style>
