<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import type { Review, ReviewPoint } from '@shared/coach'
  import { msg, sentences, t } from '@shared/messages'
  import { api, on } from '../../bridge'
  import Button from '../../ui/Button.svelte'
  import ListButton from '../../ui/ListButton.svelte'
  import Progress from '../../ui/Progress.svelte'
  import SidePanel from '../SidePanel.svelte'
  import type { Coach } from './coach.svelte'
  import Mistake from './Mistake.svelte'
  import { worstMoves } from './mistakes'
  import ReviewChart from './ReviewChart.svelte'
  import { describeValue, provesValue } from './wording'

  let { coach, onclose }: { coach: Coach; onclose: () => void } = $props()

  const { session } = untrack(() => coach)
  let review = $state.raw<Review>()
  let running = $state(true)
  let runs = 0

  const { goal } = $derived(coach)
  const { seats } = $derived(session.header.setup)
  const points = $derived(review?.points ?? [])
  const mistakes = $derived(worstMoves(points, goal, seats))
  const lastChance = $derived(seats || goal.valueOnly ? undefined : points.find(({ fatal }) => fatal))
  const exact = $derived(provesValue(goal) && points.every(({ proven }) => proven))
  const heading = $derived(
    seats && review
      ? msg('coach.valueForPlayer', { label: msg(goal.valueLabel), name: session.seatNames[review.seat ?? 0] })
      : msg(goal.valueLabel),
  )

  async function run(goalName: string): Promise<void> {
    const own = ++runs
    running = true
    try {
      const whole = await api.coach.review({ session: session.id, goal: goalName })
      if (own === runs) review = whole
    } finally {
      if (own === runs) running = false
    }
  }

  async function visit(point: ReviewPoint): Promise<void> {
    const { ply, better: moves, value, proven } = point
    await session.act((at) => api.session.followBranch({ ...at, tip: review?.tip ?? 0, ply }))
    if (moves.length === 0) return
    session.suggestion = await api.coach.preview({ session: session.id, moves })
    const shown = msg(mistakes.includes(point) ? 'coach.betterMoveShown' : 'coach.bestMoveShown')
    coach.say({ tone: 'info', text: sentences(shown, value !== undefined && describeValue(goal, value, proven)) })
  }

  $effect(() => on('reviewProgress', (progress) => progress.session === session.id && (review = progress.review)))
  $effect(() => {
    const { name } = goal
    untrack(() => void run(name))
  })
  onDestroy(() => api.coach.stop({ purpose: 'review' }))
</script>

<SidePanel title={t('coach.review')} closeLabel={t('coach.closeReview')} {onclose}>
  {#if coach.goals.length > 1}
    <select aria-label={t('coach.aim')} bind:value={coach.goal}>
      {#each coach.goals as option (option.name)}<option value={option}>{t(option.label)}</option>{/each}
    </select>
  {/if}
  <div>
    <h3>{exact ? t(heading) : t('coach.estimatedHeading', { heading })}</h3>
    <ReviewChart
      label={t('coach.chart', { heading })}
      {points}
      {mistakes}
      fatal={lastChance}
      isAdvantage={goal.measure === 'advantage'}
      effort={session.state.effort}
      onpick={visit}
    />
  </div>
  {#if running}
    <div class="running">
      <Progress label={t('coach.reviewing')} fraction={review ? points.length / review.total : 0} />
      <Button onclick={() => api.coach.stop({ purpose: 'review' })}>{t('coach.stop')}</Button>
    </div>
  {/if}
  {#if mistakes.length > 0}
    <div role="group" aria-label={t('coach.costliestMoves')}>
      <h3>{t('coach.costliestMoves')}</h3>
      {#each mistakes as point (point.ply)}
        <ListButton aria-current={point.ply === session.state.ply} onclick={() => visit(point)}>
          <span class="mark" aria-hidden="true"></span>
          <span><Mistake {session} {goal} {point} {exact} /></span>
        </ListButton>
      {/each}
    </div>
  {:else if !running}
    <p class="soft">{exact && points.length === review?.total ? t('coach.noWaste') : t('coach.noMistakeFound')}</p>
  {/if}
</SidePanel>

<style>
  .running {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-3);
  }

  .mark {
    flex: none;
    width: 0.5rem;
    height: 0.5rem;
    background: var(--bad);
    rotate: 45deg;
  }
</style>
