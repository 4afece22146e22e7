<!-- Names a reviewed move, and says what it cost. -->
<script lang="ts">
  import type { ReviewPoint } from '@shared/coach'
  import type { Goal } from '@shared/game'
  import { t } from '@shared/messages'
  import Sentence from '../../ui/Sentence.svelte'
  import type { GameSession } from '../game-session.svelte'

  interface Props {
    session: GameSession
    goal: Goal
    point: ReviewPoint
    /** Whether the cost is proven. */
    exact: boolean
  }

  let { session, goal, point, exact }: Props = $props()

  const { effortKind, seats } = $derived(session.info)
  const number = $derived(point.effort + 1)
</script>

{#snippet move()}
  <strong>
    {seats
      ? t('coach.playersMoveNumber', { effortKind, number, name: session.seatNames[point.seat ?? 0] })
      : t('coach.moveNumber', { effortKind, number })}
  </strong>
{/snippet}

{#if point.fatal}
  <Sentence code={point.verdict === 'winnable' ? 'coach.threwWinAway' : 'coach.leftNoWin'} {move} />
{:else}
  <Sentence
    code={exact ? 'coach.cost' : 'coach.costAbout'}
    unit={goal.measure === 'distance' ? effortKind : goal.measure}
    count={goal.measure === 'advantage' ? Math.round(point.cost * 100) : point.cost}
    {move}
  />
{/if}
