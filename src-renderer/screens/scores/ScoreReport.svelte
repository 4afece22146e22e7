<!-- Everything about one game's scores under one set of parameters. -->
<script lang="ts">
  import type { GameInfo } from '@shared/game'
  import type { Score } from '@shared/scores'
  import ProgressPlot from './ProgressCard.svelte'
  import ScoreTable from './ScoreTable.svelte'
  import { summarise } from './summary'
  import { dayOf } from '../../ui/dates'

  let { info, scores }: { info: GameInfo; scores: Score[] } = $props()

  const { played, won, streak, longestStreak, best, bestUnaided } = $derived(summarise(info, scores))
  const figures = $derived([
    { label: 'Best unaided', ...figureOf(bestUnaided) },
    { label: 'Best of all', ...figureOf(best) },
    { label: 'Win rate', value: `${Math.round((100 * won) / played)}%`, note: `${won} won of ${played}` },
    { label: 'Wins in a row', value: String(streak), note: `Longest run ${longestStreak}` },
  ])

  function figureOf(entry?: Score): { value: string; note: string } {
    if (!entry) return { value: '–', note: 'None yet' }
    return { value: entry.score.toLocaleString('en-GB'), note: dayOf(entry.finishedAt) }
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
<ProgressPlot {info} {scores} />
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
