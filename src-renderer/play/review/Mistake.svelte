<!-- Names a reviewed move, and says what it cost. -->
<script lang="ts">
  import type { Goal } from '@shared/game'
  import { t } from '@shared/messages'
  import type { ListedMistake } from '@shared/review'
  import Sentence from '../../ui/Sentence.svelte'
  import type { GameSession } from '../game-session.svelte'
  import { formatChance } from './chance'

  let { session, goal, mistake }: { session: GameSession; goal: Goal; mistake: ListedMistake } = $props()

  const CODES = { threwWin: 'review.threwWin', lostBy: 'review.lostBy', repetition: 'review.repetition' } as const

  const { effortKind, seats } = $derived(session.info)
  const { kind, effort, seat = 0, repeated, values, exact, cost } = $derived(mistake)
  const name = $derived.by(() => {
    const number = effort + 1
    if (repeated) return t('review.moveNumbers', { effortKind, first: repeated[0] + 1, last: repeated[1] })
    if (seats) return t('review.playersMoveNumber', { effortKind, number, name: session.seatNames[seat] })
    return t('review.moveNumber', { effortKind, number })
  })
</script>

{#snippet move()}<strong>{name}</strong>{/snippet}

{#if kind !== 'cost'}
  <Sentence code={CODES[kind]} {move} />
{:else if goal.measure === 'advantage' && values}
  <Sentence code="review.chanceFell" before={formatChance(values[0])} after={formatChance(values[1])} {move} />
{:else}
  <Sentence
    code={exact ? 'review.cost' : 'review.costAbout'}
    unit={goal.measure === 'distance' ? effortKind : goal.measure}
    count={cost}
    {move}
  />
{/if}
