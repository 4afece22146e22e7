<!-- Everything about one game's scores under one set of parameters. -->
<script lang="ts">
  import type { GameInfo } from '@shared/game'
  import { formatNumber, t } from '@shared/messages'
  import type { Score } from '@shared/scores'
  import { dayOf } from '../../ui/dates'
  import BoardsCard from './BoardsCard.svelte'
  import ProgressCard from './ProgressCard.svelte'
  import ScoreTable from './ScoreTable.svelte'
  import { summarise } from './summary'

  let { info, scores }: { info: GameInfo; scores: Score[] } = $props()

  const { played, won, streak, longestStreak, best, bestUnaided } = $derived(summarise(info, scores))
  const figures = $derived([
    { label: t('scores.bestUnaided'), ...figureOf(bestUnaided) },
    { label: t('scores.best'), ...figureOf(best) },
    {
      label: t('scores.winRate'),
      value: formatNumber(won / played, { style: 'percent' }),
      note: t('scores.winRate.note', { won, played }),
    },
    { label: t('scores.streak'), value: formatNumber(streak), note: t('scores.streak.note', { wins: longestStreak }) },
  ])

  function figureOf(entry?: Score): { value: string; note: string } {
    if (!entry) return { value: '–', note: t('scores.noBest') }
    return { value: formatNumber(entry.score), note: dayOf(entry.finishedAt) }
  }
</script>

<div class="figures">
  {#each figures as { label, value, note } (label)}
    <div class="card figure" role="group" aria-label={label}>
      <span class="soft small" aria-hidden="true">{label}</span>
      <strong>{value}</strong>
      <span class="soft small">{note}</span>
    </div>
  {/each}
</div>
<ProgressCard {info} {scores} />
{#if info.target}<BoardsCard {info} params={scores[0].params} />{/if}
<ScoreTable {info} {scores} />

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: var(--space-3);
  }

  .figure {
    display: grid;
    padding: var(--space-3) var(--space-4);
  }

  strong {
    font-size: 1.75rem;
    font-weight: 800;
    line-height: 1.2;
  }
</style>
