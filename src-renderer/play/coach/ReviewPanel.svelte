<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import type { Review, ReviewPoint } from '@shared/coach'
  import { api, on } from '../../bridge'
  import Button from '../../ui/Button.svelte'
  import LineChart from '../../ui/LineChart.svelte'
  import ListButton from '../../ui/ListButton.svelte'
  import Progress from '../../ui/Progress.svelte'
  import SidePanel from '../SidePanel.svelte'
  import type { Coach } from './coach.svelte'
  import { worstMoves } from './mistakes'
  import { damageInWords, provesValue, valueInWords } from './wording'

  let { coach, onclose }: { coach: Coach; onclose: () => void } = $props()

  const { session } = untrack(() => coach)
  const { effortUnit } = session.info
  let review = $state.raw<Review>()
  let running = $state(true)
  let runs = 0

  const { goal } = $derived(coach)
  const { seats } = $derived(session.header.setup)
  const points = $derived(review?.points ?? [])
  const mistakes = $derived(worstMoves(points, goal, seats))
  const lastChance = $derived(seats || goal.valueOnly ? undefined : points.find(({ fatal }) => fatal))
  const exact = $derived(provesValue(goal) && points.every(({ proven }) => proven))
  const heading = $derived(goal.valueLabel + (seats && review ? ` for ${seats[review.seat ?? 0].name}` : ''))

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
    if (moves.length > 0) session.suggestion = await api.coach.preview({ session: session.id, moves })
    const worth = value === undefined ? '' : ` ${valueInWords(goal, value, proven)}.`
    if (moves.length > 0)
      coach.say({
        tone: 'info',
        text: `${mistakes.includes(point) ? 'A better' : 'The best'} move found is shown.${worth}`,
      })
  }

  function nameOf({ effort, seat }: ReviewPoint): string {
    const [unit] = effortUnit
    return `${unit[0].toUpperCase()}${unit.slice(1)} ${effort + 1}${seats ? `, ${seats[seat ?? 0].name}` : ''}`
  }

  $effect(() => on('reviewProgress', (progress) => progress.session === session.id && (review = progress.review)))
  $effect(() => {
    const { name } = goal
    untrack(() => void run(name))
  })
  onDestroy(() => api.coach.stop({ purpose: 'review' }))
</script>

<SidePanel title="Review" {onclose}>
  {#if coach.goals.length > 1}
    <select aria-label="Aim" bind:value={coach.goal}>
      {#each coach.goals as option (option.name)}<option value={option}>{option.label}</option>{/each}
    </select>
  {/if}
  <div>
    <h3>{heading}{exact ? '' : ' (estimate)'}</h3>
    <LineChart
      label="{heading}, over the moves"
      points={points.map((point) => ({ x: point.effort, y: point.value, marked: mistakes.includes(point) }))}
      span={[0, points.at(-1)?.effort ?? 1]}
      range={goal.measure === 'advantage' ? [-1, 1] : undefined}
      format={(value) => (goal.measure === 'advantage' ? value * 100 : value).toLocaleString('en-GB')}
      cursor={Math.min(session.state.effort, points.at(-1)?.effort ?? 0)}
      shade={lastChance && { from: lastChance.effort, caption: 'Lost' }}
      onpick={(index) => visit(points[index])}
    />
  </div>
  {#if running}
    <div class="running">
      <Progress label="Reviewing" fraction={review ? points.length / review.total : 0} />
      <Button onclick={() => api.coach.stop({ purpose: 'review' })}>Stop</Button>
    </div>
  {/if}
  {#if mistakes.length > 0}
    <div role="group" aria-label="Moves that cost most">
      <h3>Moves that cost most</h3>
      {#each mistakes as point (point.ply)}
        <ListButton aria-current={point.ply === session.state.ply} onclick={() => visit(point)}>
          <span class="mark" aria-hidden="true"></span>
          <span><strong>{nameOf(point)}</strong> {damageInWords(goal, point, exact, effortUnit)}</span>
        </ListButton>
      {/each}
    </div>
  {:else if !running}
    <p class="soft">{exact && points.length === review?.total ? 'No move was wasted.' : 'No costly move was found.'}</p>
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
