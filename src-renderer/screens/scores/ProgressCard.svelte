<!-- A chart of the latest scores, with the best so far as a line. -->
<script lang="ts">
  import type { GameInfo } from '@shared/game'
  import { formatNumber, t } from '@shared/messages'
  import type { Score } from '@shared/scores'
  import Chart from '../../ui/Chart.svelte'
  import ChartMarker, { type MarkerStyle } from '../../ui/ChartMarker.svelte'
  import { momentOf } from '../../ui/dates'
  import { resultLabel } from './result-label'
  import { roundTicks } from './round-ticks'
  import { bestSoFar, isAided } from './summary'

  /** More points than this would overlap too much to read. */
  const MOST_POINTS = 200
  const WON: MarkerStyle = { shape: 'circle', tone: 'good' }
  const LOST: MarkerStyle = { shape: 'diamond', tone: 'warn' }

  let { info, scores }: { info: GameInfo; scores: Score[] } = $props()

  const finished = $derived(scores.filter(({ result }) => result !== 'abandoned'))
  const bests = $derived(bestSoFar(info, finished).slice(-MOST_POINTS))
  const markers = $derived(
    finished.slice(-MOST_POINTS).map((entry, x) => ({
      x,
      y: entry.score,
      ...(entry.result === 'won' ? WON : LOST),
      hollow: isAided(entry),
      title: t('scores.progress.point', {
        result: resultLabel(entry),
        score: entry.score,
        date: momentOf(entry.finishedAt),
      }),
    })),
  )
  const values = $derived(markers.flatMap(({ x, y }) => [y, bests[x] ?? y]))
  const caption = $derived(
    t('scores.progress.caption', { measure: t(info.score.label), games: markers.length, better: info.score.better }),
  )
</script>

{#if markers.length > 1}
  <section class="card" aria-label={t('scores.progress')}>
    <div class="row head">
      <h2>{t('scores.progress')}</h2>
      <div class="row soft small" aria-hidden="true">
        <span><ChartMarker {...WON} />{t('scores.result.won')}</span>
        <span><ChartMarker {...LOST} />{t('scores.result.lost')}</span>
        <span><ChartMarker {...WON} hollow />{t('scores.progress.aided')}</span>
        <span><i class="line"></i>{t('scores.progress.best')}</span>
      </div>
    </div>
    <Chart
      label={caption}
      height="clamp(7rem, 22vh, 15rem)"
      span={[-0.5, markers.length - 0.5]}
      ticks={roundTicks(Math.min(...values), Math.max(...values)).map((y) => ({ y, label: formatNumber(y) }))}
      line={bests.map((y, x) => ({ x, y }))}
      stepped
      {markers}
    />
    <p class="soft small" aria-hidden="true">{caption}</p>
  </section>
{/if}

<style>
  section {
    padding: var(--space-3) var(--space-4);
  }

  .head {
    justify-content: space-between;
    margin-bottom: var(--space-2);
  }

  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    margin-left: var(--space-1);
  }

  .line {
    width: 0.875rem;
    border-top: 2px solid var(--accent);
  }

  p {
    text-align: center;
  }
</style>
